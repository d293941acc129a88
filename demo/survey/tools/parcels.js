// The parcels tool: select lots, in either mode, and change their rules. It leaves roads and zones alone.

import { ACCENT, DANGER } from '../common/palette.js'
import { boundsOf, middleOf, rectangle, trace } from '../common/plane.js'
import { inTurn, survey } from '../link.js'
import { byId, enable, onClick } from '../ui/dom.js'
import { count } from '../ui/format.js'
import { note } from '../ui/notices.js'
import { parcelPanel } from '../ui/parcel-panel.js'
import { WARNING } from '../view/pen.js'

/** @import { Rules } from 'city-layout' */
/** @import { Pixel } from '../view/rig.js' */

/** The centimetres in a pixel at which the 50 cm grid is plain to see. */
const GRID_PIXEL = 7

/** @type {(from: Pixel, to: Pixel) => void} */
function showMarquee([x0, y0], [x1, y1]) {
  const [left, top, width, height] = [
    Math.min(x0, x1),
    Math.min(y0, y1),
    Math.abs(x1 - x0),
    Math.abs(y1 - y0),
  ].map((pixels) => `${pixels}px`)
  Object.assign(byId('marquee').style, { left, top, width, height })
  byId('marquee').hidden = false
}

/**
 * @param {import('../view/stage.js').Stage} stage
 * @returns {import('./tool.js').Tool}
 */
export function parcelsTool(stage) {
  const { rig } = stage
  const showPanel = parcelPanel((rules) => inTurn(() => survey.setRules(rules)))
  /** @type {Rules | undefined} */
  let copied

  /** @param {{ shiftKey: boolean }} keys */
  const adds = ({ shiftKey }) => shiftKey || byId('add-to-selection', HTMLInputElement).checked
  const reset = () => inTurn(() => stage.selected.length && survey.select([], false))

  const copy = () =>
    inTurn(() => {
      if (!stage.selected.length) return
      copied = stage.selected[0].rules
      enable('paste-rules', true)
      note(stage.selected.length > 1 ? "Copied the first lot's rules." : "Copied the lot's rules.")
    })

  const paste = () =>
    inTurn(async () => {
      const { length } = stage.selected
      if (!copied || !length) return
      await survey.setRules(copied, true)
      note(`Pasted the rules on ${length > 1 ? `${count(length)} lots` : 'the lot'}.`)
    })

  onClick('approach', () => {
    const [{ basePolygon, building }] = stage.selected
    rig.approach(middleOf(boundsOf(basePolygon)), GRID_PIXEL, building?.height)
    stage.redraw()
  })
  onClick('copy-rules', copy)
  onClick('paste-rules', paste)
  onClick('clear-rules', () => inTurn(() => survey.setRules(null)))

  return {
    worksInPlay: true,
    click(pixel, keys) {
      const point = stage.scene.pick(rig, pixel)
      inTurn(() => survey.select(point ? [point] : [], adds(keys)))
    },
    press(start, keys) {
      if (!rig.isSurvey && !keys.shiftKey) return undefined
      let end = start
      return {
        move: (pixel) => showMarquee(start, (end = pixel)),
        end(isComplete) {
          byId('marquee').hidden = true
          if (!isComplete) return
          const corners = rectangle(start, end).map((pixel) => rig.groundAt(pixel))
          inTurn(() =>
            survey.select(
              corners.filter((corner) => corner !== undefined),
              adds(keys),
            ),
          )
        },
      }
    },
    keys: { Escape: reset, 'Ctrl+c': copy, 'Ctrl+v': paste },
    refresh: () => showPanel(stage.selected),
    reset,
    draw(pen) {
      for (const { basePolygon, envelope, violations } of stage.selected) {
        const ink = violations.length ? DANGER : ACCENT
        pen.stroke(trace(basePolygon, true), ink, 2)
        if (stage.selected.length === 1) pen.stroke(trace(envelope, true), ink, 1.5, { dash: [5, 4] })
      }
      const [west, south, east, north] = pen.view
      for (const { violations } of stage.chart.tiles.values())
        for (const [x, z] of violations)
          if (x > west && x < east && z > south && z < north) pen.symbol([x, z], WARNING, DANGER, '#fff')
    },
  }
}
