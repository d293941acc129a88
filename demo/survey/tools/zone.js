// The zoning tool: drag a rectangle or click an outline, or erase the zone under the pointer.

import { ACCENT, css, DANGER, mix, styleOf, ZONES } from '../common/palette.js'
import { distance, METRE, rectangle, trace, traceArea } from '../common/plane.js'
import { inTurn, survey } from '../link.js'
import { byId, field, make, swatch } from '../ui/dom.js'
import { DOT } from '../view/pen.js'
import { REACH_PIXELS } from './tool.js'

/** @import { Point, Zone } from 'city-layout' */

const ERASE = 'erase'
const NARROWEST_ZONE = 3 * METRE

/** @param {Zone['code']} code */
const inkOf = (code) => css(mix(styleOf(code).plan, 0x301828, 0.5))

/** @type {(value: string, name: string, colour: string) => HTMLElement} */
const choice = (value, name, colour) =>
  make(
    'label',
    {},
    make('input', { type: 'radio', name: 'code', value, checked: value === 'commercial' }),
    swatch(colour),
    name,
  )

/**
 * @param {import('../view/stage.js').Stage} stage
 * @returns {import('./tool.js').Tool}
 */
export function zoneTool(stage) {
  const { rig } = stage
  const form = byId('zone-panel', HTMLFormElement)
  const tester = /** @type {CanvasRenderingContext2D} */ (make('canvas', {}).getContext('2d'))
  /** @type {Point[]} */
  let outline = []
  /** @type {Point | undefined} */
  let cursor

  byId('zone-codes').append(
    ...Object.entries(ZONES).map(([code, { name, plan }]) => choice(code, name, css(plan))),
    choice(ERASE, 'Erase', 'transparent'),
  )

  const chosen = () => field(form, 'code').value
  /** @param {Point | undefined} point */
  const zoneAt = (point) =>
    point && stage.zones.findLast((zone) => tester.isPointInPath(traceArea(zone), ...point, 'evenodd'))

  /** @param {Point[]} points */
  function setOutline(points) {
    outline = points
    stage.redrawMarks()
  }

  function finish() {
    const zone = { polygon: outline, code: chosen() }
    if (outline.length > 2) inTurn(() => survey.setZones([...stage.zones, zone]))
    setOutline([])
  }

  /** @param {Point} point */
  const erase = (point) =>
    inTurn(() => {
      const zone = zoneAt(point)
      return zone && survey.setZones(stage.zones.filter((other) => other !== zone))
    })

  function takeBack() {
    if (!outline.length) return false
    setOutline(outline.slice(0, -1))
    return true
  }

  const reset = () => setOutline([])
  form.addEventListener('change', () => chosen() === ERASE && reset())

  return {
    hover(pixel) {
      cursor = pixel && rig.groundAt(pixel)
      stage.redrawMarks()
    },
    click(pixel) {
      const point = rig.groundAt(pixel)
      if (!point) return
      const isAtEnd = [outline[0], outline.at(-1)].some(
        (end) => end && distance(end, point) < REACH_PIXELS * rig.pixelSize,
      )
      if (chosen() === ERASE) erase(point)
      else if (isAtEnd) finish()
      else setOutline([...outline, point])
    },
    press(pixel) {
      const start = rig.groundAt(pixel)
      if (!start || outline.length || chosen() === ERASE) return undefined
      return {
        move(to) {
          cursor = undefined
          setOutline(rectangle(start, rig.groundAt(to) ?? start))
        },
        end(isComplete) {
          if (isComplete && [1, 3].every((i) => distance(start, outline[i]) >= NARROWEST_ZONE)) finish()
          else reset()
        },
      }
    },
    keys: { Enter: finish, Escape: reset, Backspace: takeBack },
    takeBack,
    reset,
    draw(pen) {
      for (const zone of stage.zones) pen.stroke(traceArea(zone), inkOf(zone.code), 2, { dash: [7, 6] })
      const under = outline.length ? undefined : zoneAt(cursor)
      if (under && chosen() === ERASE) pen.fill(traceArea(under), DANGER, 0.25)
      if (under && cursor) pen.tag([styleOf(under.code).name], cursor)
      if (!outline.length) return
      const path = trace(cursor ? [...outline, cursor] : outline, true)
      pen.fill(path, css(styleOf(chosen()).plan), 0.7)
      pen.stroke(path, inkOf(chosen()), 2.5)
      for (const point of outline) pen.symbol(point, DOT, '#fff', ACCENT)
    },
  }
}
