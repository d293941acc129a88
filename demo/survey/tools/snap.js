// The snap that the road tools share: its tolerance, and its marker.

import { ACCENT, CONTOUR } from '../common/palette.js'
import { METRE } from '../common/plane.js'
import { survey } from '../link.js'
import { byId } from '../ui/dom.js'
import { DIAMOND, DOT, RING, SQUARE } from '../view/pen.js'

/** @import { Point, Snap } from 'city-layout' */
/** @import { Pen } from '../view/pen.js' */

/** @type {Record<Snap['kind'], [Path2D, string]>} */
const MARKERS = {
  road: [RING, '#0b8a5c'],
  contour: [DIAMOND, CONTOUR],
  grid: [SQUARE, ACCENT],
  none: [DOT, '#62666d'],
}

const snapTolerance = () => METRE * byId('tolerance', HTMLInputElement).valueAsNumber

/** @type {(point: Point, except?: string) => Promise<Snap>} */
export const snap = (point, except) => survey.snap(point, snapTolerance(), except)

/** @param {Snap} snapped */
export const describeSnap = ({ kind, elevation = 0 }) =>
  ({
    road: 'On a road',
    contour: `On the ${elevation / METRE} m contour`,
    grid: 'On the grid',
    none: 'Free',
  })[kind]

/** @type {(pen: Pen, snapped: Snap) => void} */
export function drawSnap(pen, { point, kind }) {
  const [shape, colour] = MARKERS[kind]
  pen.symbol(point, shape, '#fffc', colour)
}
