// The move tool: pick a road, then drag it or one of its points, change its kind, or delete it.

import { ACCENT } from '../common/palette.js'
import { boundsOf, distance, distanceToLine, meet, METRE, widthOf } from '../common/plane.js'
import { inTurn, latestOnly, survey } from '../link.js'
import { byId, field, onClick, showFacts } from '../ui/dom.js'
import { DOT } from '../view/pen.js'
import { drawRoad, roadFacts, roadWarning } from './road-marks.js'
import { drawSnap, snap } from './snap.js'
import { REACH_PIXELS } from './tool.js'

/** @import { Point, Road, Sketch, Snap } from 'city-layout' */
/** @import { ChartRoad } from '../view/chart.js' */

const NUDGE = 5 * METRE

/**
 * The changes that move a whole sketch.
 * @param {Sketch | Road} sketch
 * @param {Point} by
 */
function shifted(sketch, [dx, dz]) {
  /** @type {(points: Point[]) => Point[]} */
  const shift = (points) => points.map(([x, z]) => [x + dx, z + dz])
  return 'stroke' in sketch ? { stroke: shift(sketch.stroke) } : { points: shift(sketch.points) }
}

/**
 * @param {import('../view/stage.js').Stage} stage
 * @returns {import('./tool.js').Tool}
 */
export function moveTool(stage) {
  const { rig, chart } = stage
  const form = byId('move-panel', HTMLFormElement)
  /** @type {string | undefined} */
  let selectedId
  /** @type {ChartRoad | undefined} */
  let hovered
  /** @type {Snap | undefined} */
  let cursor

  const selected = () => (selectedId === undefined ? undefined : chart.roads.get(selectedId))
  const reach = () => REACH_PIXELS * rig.pixelSize

  /** @param {Point | undefined} point */
  function roadAt(point) {
    if (!point) return undefined
    return [...chart.roads.values()]
      .map((drawn) => ({ drawn, within: Math.max(reach(), widthOf(drawn.road) / 2) }))
      .filter(({ drawn, within }) => meet(drawn.bounds, boundsOf([point], within)))
      .map((found) => ({ ...found, away: distanceToLine(point, found.drawn.line) }))
      .filter(({ away, within }) => away <= within)
      .sort((a, b) => a.away - b.away)[0]?.drawn
  }

  /**
   * The indices of the points that get a handle: both ends, and those between that have room.
   * @param {Road} road
   */
  function handlesOf({ points }) {
    const kept = [0, points.length - 1]
    for (let i = 1; i < points.length - 1; i++)
      if ([0, 1, kept.length - 1].every((k) => distance(points[i], points[kept[k]]) > 4 * reach()))
        kept.push(i)
    return kept
  }

  function refresh() {
    const drawn = selected()
    hovered = undefined
    byId('move-details').hidden = !drawn
    stage.redrawMarks()
    if (!drawn) return
    showFacts('move-facts', roadFacts(drawn))
    byId('move-warning').textContent = roadWarning(drawn)
    field(form, 'class').value = drawn.road.class
    field(form, 'level').value = String(Math.sign(drawn.road.level))
  }

  /** @param {ChartRoad} [drawn] */
  function select(drawn) {
    selectedId = drawn?.road.id
    refresh()
  }

  /** @param {(id: string) => unknown} edit */
  function editSelected(edit) {
    const drawn = selected()
    if (drawn) inTurn(() => edit(drawn.road.id))
    return drawn !== undefined
  }

  /**
   * Re-plats as the pointer moves, all as one step.
   * @param {ChartRoad['road']} road
   * @param {Point} start
   * @param {number} [handle] The point to move. By default the whole road moves, and its nearer end snaps.
   * @returns {import('./tool.js').Drag}
   */
  function dragRoad({ id, points, bulges }, start, handle) {
    const [first, last] = [points[0], points[points.length - 1]]
    const nearerEnd = distance(first, start) <= distance(last, start) ? first : last
    const anchor = handle === undefined ? nearerEnd : points[handle]
    const original = survey.sketch(id)
    const moveTo = latestOnly(async (/** @type {Point} */ [x, z]) => {
      const { point } = (cursor = await snap([anchor[0] + x - start[0], anchor[1] + z - start[1]], id))
      const sketch = /** @type {Sketch | Road} */ (await original)
      // The two ends of a loop move together.
      const moved = points.map((old) => (distance(old, anchor) === 0 ? point : old))
      const whole = shifted(sketch, [point[0] - anchor[0], point[1] - anchor[1]])
      await survey.update(id, handle === undefined ? whole : { points: moved, bulges })
    })
    inTurn(() => survey.hold(true))
    return {
      move: (pixel) => moveTo(rig.groundAt(pixel) ?? start),
      end: () =>
        inTurn(() => {
          cursor = undefined
          stage.redrawMarks()
          return survey.hold(false)
        }),
    }
  }

  const remove = () => void editSelected((id) => survey.remove(id))
  onClick('delete-road', remove)
  form.addEventListener('change', ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target)
    const newClass = { class: /** @type {Road['class']} */ (value), width: undefined, bundle: undefined }
    editSelected((id) => survey.update(id, name === 'level' ? { level: +value } : newClass))
  })

  return {
    hover(pixel) {
      hovered = roadAt(pixel && rig.groundAt(pixel))
      stage.redrawMarks()
    },
    click: (pixel) => select(roadAt(rig.groundAt(pixel))),
    press(pixel) {
      const start = rig.groundAt(pixel)
      if (!start) return undefined
      const road = selected()?.road
      const handle = road && handlesOf(road).find((i) => distance(road.points[i], start) < reach())
      if (road && handle !== undefined) return dragRoad(road, start, handle)
      const drawn = roadAt(start)
      if (drawn) select(drawn)
      return drawn && dragRoad(drawn.road, start)
    },
    nudge: ([east, north]) =>
      editSelected(async (id) => {
        const sketch = /** @type {Sketch | Road} */ (await survey.sketch(id))
        await survey.update(id, shifted(sketch, [NUDGE * east, NUDGE * north]))
      }),
    keys: { Delete: remove, Backspace: remove, Escape: () => select() },
    refresh,
    reset: () => select(),
    draw(pen) {
      const drawn = selected()
      if (hovered && hovered !== drawn) pen.stroke(hovered.path, ACCENT, 6, { alpha: 0.45 })
      if (!drawn) return
      drawRoad(pen, drawn)
      for (const i of handlesOf(drawn.road)) pen.symbol(drawn.road.points[i], DOT, '#fff', ACCENT)
      if (cursor) drawSnap(pen, cursor)
    },
  }
}
