import { ROAD_CLASSES } from '../geometry/roads.js'
import { roadWidth } from '../plat/corridor.js'
import { BUILDING_EDGE, KERB, ROAD_COLOURS } from './palette.js'
import { short } from './svg-frame.js'

/** @import { PlatRoad } from '../plat/types.js' */
/** @import { Pen } from './svg-pen.js' */

/**
 * @param {Pen} pen
 * @param {PlatRoad} road
 * @param {string} paint
 */
function drawSurface(pen, road, paint) {
  pen.markup('<path class="road ').text(road.class).markup('" data-id="').text(road.id)
  pen.markup(`" ${paint} d="`).spline(road.points, road.bulges)
  const name = /** @type {{ name?: unknown }} */ (road.properties)?.name
  if (typeof name === 'string') pen.markup('"><title>').text(name).markup('</title></path>\n')
  else pen.markup('"/>\n')
}

/**
 * @param {Pen} pen
 * @param {PlatRoad[]} roads
 */
function drawTunnels(pen, roads) {
  pen.markup(`<g class="tunnels" stroke="${BUILDING_EDGE}" opacity="0.3" stroke-linecap="butt">\n`)
  for (const road of roads) {
    const [stroke, dash, gap] = [0.6, 0.8, 0.5].map((share) => short(share * roadWidth(road)))
    drawSurface(pen, road, `stroke-width="${stroke}" stroke-dasharray="${dash} ${gap}"`)
  }
  pen.markup('</g>\n')
}

/**
 * One level's roads: every kerb first and then every surface, so that junctions open into each other.
 * @param {Pen} pen
 * @param {PlatRoad[]} roads
 * @param {number} line The width of a kerb line.
 */
function drawLevel(pen, roads, line) {
  const isBridge = roads[0].level > 0
  /** @type {(road: PlatRoad, side: number) => string} */
  const strokeWidth = (road, side) => {
    const width = roadWidth(road)
    return `stroke-width="${short(width + side * Math.min(isBridge ? 2 * line : line, width / 5))}"`
  }
  // A bridge's kerbs end square, so that it runs on into the road that it lands on.
  const kerbPaint = isBridge ? `stroke="${BUILDING_EDGE}" stroke-linecap="butt"` : `stroke="${KERB}"`
  pen.markup(`<g class="${isBridge ? 'bridges' : 'streets'}">\n<g ${kerbPaint}>\n`)
  for (const road of roads)
    pen
      .markup(`<path ${strokeWidth(road, 1)} d="`)
      .spline(road.points, road.bulges)
      .markup('"/>\n')
  pen.markup('</g>\n')
  for (const road of roads)
    drawSurface(pen, road, `stroke="${ROAD_COLOURS[road.class]}" ${strokeWidth(road, -1)}`)
  pen.markup('</g>\n')
}

/**
 * @param {Pen} pen
 * @param {PlatRoad[]} roads
 * @param {number} line The width of a kerb line.
 */
export function drawRoads(pen, roads, line) {
  /** @type {Map<number, PlatRoad[]>} */
  const levels = new Map()
  const rank = (/** @type {PlatRoad} */ road) => ROAD_CLASSES.indexOf(road.class)
  for (const road of roads.toSorted((a, b) => a.level - b.level || rank(a) - rank(b))) {
    if (!levels.has(road.level)) levels.set(road.level, [])
    levels.get(road.level)?.push(road)
  }
  pen.markup('<g class="roads" fill="none" stroke-linecap="round" stroke-linejoin="round">\n')
  for (const [level, own] of levels)
    if (level < 0) drawTunnels(pen, own)
    else drawLevel(pen, own, line)
  pen.markup('</g>\n')
}
