// The road tool: click points or drag a stroke, straight or curved.

import { SplineCurve, Vector2 } from 'three'
import { ACCENT, DANGER } from '../common/palette.js'
import { distance, METRE } from '../common/plane.js'
import { inTurn, latestOnly, survey } from '../link.js'
import { byId, enable, field, onClick, showFacts } from '../ui/dom.js'
import { note } from '../ui/notices.js'
import { chartRoad } from '../view/chart.js'
import { DOT } from '../view/pen.js'
import { drawRoad, roadFacts, roadWarning } from './road-marks.js'
import { describeSnap, drawSnap, snap } from './snap.js'
import { REACH_PIXELS } from './tool.js'

/** @import { Point, Sketch, Snap } from 'city-layout' */

/** How far a fitted curve may stray from a hand's stroke, in pixels. */
const HAND_PIXELS = 4
const SAMPLES_PER_SPAN = 16
const SHORTEST_ROAD = 2 * METRE

/**
 * A smooth stroke through some points.
 * @param {Point[]} points
 * @returns {Point[]}
 */
function strokeThrough(points) {
  const isLoop = points.length > 3 && distance(points[0], points[points.length - 1]) === 0
  // A loop borrows a span from its other end, to come round without a corner.
  const guides = isLoop ? [points[points.length - 2], ...points, points[1]] : points
  const curve = new SplineCurve(guides.map((point) => new Vector2(...point)))
  const samples = curve.getPoints(SAMPLES_PER_SPAN * (guides.length - 1))
  const inner = isLoop ? samples.slice(SAMPLES_PER_SPAN + 1, -SAMPLES_PER_SPAN - 1) : samples.slice(1, -1)
  return [points[0], ...inner.map(({ x, y }) => /** @type {Point} */ ([x, y])), points[points.length - 1]]
}

/**
 * @param {import('../view/stage.js').Stage} stage
 * @returns {import('./tool.js').Tool}
 */
export function roadTool(stage) {
  const { rig } = stage
  const form = byId('road-panel', HTMLFormElement)
  /** @type {Point[]} The points that are placed. */
  let points = []
  /** @type {Point[]} Where the pointer has been dragged since the last of them. */
  let trail = []
  /** @type {Snap | undefined} */
  let cursor
  /** @type {import('../view/chart.js').ChartRoad | undefined} */
  let preview

  const isNear = (/** @type {Point} */ a, /** @type {Point} */ b) =>
    distance(a, b) < REACH_PIXELS * rig.pixelSize
  const isCurved = () => field(form, 'shape').value === 'curved'

  /**
   * The sketch so far, if it is long enough.
   * @param {Point} [end]
   * @returns {Sketch | undefined}
   */
  function sketchTo(end) {
    const last = points[points.length - 1]
    const isFreehand = isCurved() && trail.length > 0 && end !== undefined
    const drawn = isFreehand ? trail.filter((point) => !isNear(point, last) && !isNear(point, end)) : []
    const stroke = [...points, ...drawn]
    if (end && stroke.length && distance(stroke[stroke.length - 1], end) >= SHORTEST_ROAD) stroke.push(end)
    if (stroke.length < 2) return undefined
    const kind = {
      class: /** @type {Sketch['class']} */ (field(form, 'class').value),
      level: +field(form, 'level').value,
    }
    if (!isCurved()) return { ...kind, stroke }
    const tolerance = isFreehand ? Math.max(METRE, HAND_PIXELS * rig.pixelSize) : METRE
    return { ...kind, curved: true, tolerance, stroke: isFreehand ? stroke : strokeThrough(stroke) }
  }

  /**
   * @param {Point} point
   * @returns {Promise<Snap>}
   */
  async function snapToMap(point) {
    const canClose = points.length > 2 || (isCurved() && trail.some((passed) => !isNear(passed, points[0])))
    return canClose && isNear(point, points[0]) ? { point: points[0], kind: 'road' } : snap(point)
  }

  async function show() {
    const sketch = sketchTo(cursor?.point)
    preview = sketch && chartRoad(await survey.preview(sketch))
    showFacts('road-facts', roadFacts(preview))
    byId('road-warning').textContent = roadWarning(preview)
    byId('snapped').textContent = cursor ? describeSnap(cursor) : ''
    enable('finish-road', points.length > 1)
    enable('cancel-road', points.length > 0)
    stage.redrawMarks()
  }

  const follow = latestOnly(async (/** @type {Point | undefined} */ point) => {
    cursor = point && (await snapToMap(point))
    await show()
  })

  /** @param {Sketch} [sketch] */
  async function finish(sketch) {
    points = []
    trail = []
    if (sketch) {
      const warning = roadWarning(stage.chart.roads.get(await survey.commit(sketch)))
      if (warning) note(`${warning}. The road is built, and marked in red.`)
    }
    await show()
  }

  /** @param {Point} point */
  async function place(point) {
    cursor = await snapToMap(point)
    if (points.length > 2 && cursor.point === points[0]) return finish(sketchTo(cursor.point))
    const last = points.at(-1)
    if (last && (isNear(point, last) || distance(cursor.point, last) < SHORTEST_ROAD))
      return finish(sketchTo())
    points.push(cursor.point)
    return show()
  }

  function takeBack() {
    if (!points.pop()) return false
    trail = []
    inTurn(show)
    return true
  }

  const finishNow = () => inTurn(() => finish(sketchTo()))
  const reset = () => inTurn(() => finish())
  onClick('finish-road', finishNow)
  onClick('cancel-road', reset)
  form.addEventListener('change', () => inTurn(show))
  showFacts('road-facts', roadFacts())

  return {
    hover: (pixel) => follow(pixel && rig.groundAt(pixel)),
    click(pixel) {
      const point = rig.groundAt(pixel)
      if (point) inTurn(() => place(point))
    },
    press(pixel) {
      const start = rig.groundAt(pixel)
      // Between clicks, a drag moves the map.
      if (!start || points.length) return undefined
      /** @type {Point[]} */
      const passed = []
      return {
        move(to) {
          if (!passed.length)
            inTurn(async () => {
              points = [(await snap(start)).point]
              trail = passed
            })
          passed.push(rig.groundAt(to) ?? start)
          follow(passed.at(-1))
        },
        end(isComplete) {
          if (!passed.length) return
          inTurn(async () =>
            finish(isComplete ? sketchTo((await snapToMap(passed[passed.length - 1])).point) : undefined),
          )
        },
      }
    },
    keys: { Enter: finishNow, Escape: reset, Backspace: () => inTurn(takeBack) },
    takeBack,
    reset,
    draw(pen) {
      if (preview) drawRoad(pen, preview)
      for (const point of points) pen.symbol(point, DOT, '#fff', ACCENT)
      if (!cursor) return
      drawSnap(pen, cursor)
      const warning = roadWarning(preview)
      const lines = preview
        ? [Object.values(roadFacts(preview)).join('  ·  '), warning || describeSnap(cursor)]
        : [describeSnap(cursor)]
      if (preview || cursor.kind !== 'none') pen.tag(lines, cursor.point, warning ? DANGER : undefined)
    },
  }
}
