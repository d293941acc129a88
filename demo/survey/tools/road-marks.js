// How the road in hand is drawn and described.

import { GRADE_LIMITS } from 'city-layout'
import { ACCENT, DANGER } from '../common/palette.js'
import { widthOf } from '../common/plane.js'
import { length, money, percent } from '../ui/format.js'

/** @import { ChartRoad } from '../view/chart.js' */
/** @import { Pen } from '../view/pen.js' */

/** @type {(pen: Pen, road: ChartRoad) => void} */
export function drawRoad(pen, { road, path, steepPath }) {
  const width = Math.max(8, widthOf(road) / pen.pixelSize)
  pen.stroke(path, ACCENT, width, { alpha: 0.3 })
  pen.stroke(path, ACCENT, 2.5)
  pen.stroke(steepPath, DANGER, 5)
}

/** @param {ChartRoad} [drawn] */
export const roadFacts = (drawn) => ({
  Length: drawn ? length(drawn.grade.length) : '–',
  Grade: drawn && drawn.grade.steepest !== null ? percent(drawn.grade.steepest) : '–',
  Cost: drawn ? money(drawn.grade.cost) : '–',
})

/** @param {ChartRoad} [drawn] */
export const roadWarning = (drawn) =>
  drawn?.grade.violation ? `Too steep: the limit is ${percent(GRADE_LIMITS[drawn.road.class])}` : ''
