import { ROAD_CLASSES } from '../geometry/roads.js'
import { roadWidth } from '../plat/corridor.js'
import { BUILDING_EDGE, KERB, ROAD_COLOURS } from './palette.js'
import { escapeText, short } from './svg-frame.js'

/** @import { PlatRoad } from '../plat/types.js' */
/** @import { Pen } from './svg-path.js' */

/**
 * One level's roads: every kerb first and then every surface, so that junctions open into each other.
 * @param {PlatRoad[]} roads
 * @param {Pen} pen
 * @param {number} line The width of a kerb line.
 */
function drawLevel(roads, pen, line) {
  const { level } = roads[0]
  let kerbs = ''
  let surfaces = ''
  for (const road of roads) {
    const path = pen.spline(road.points, road.bulges)
    const width = roadWidth(road)
    const name = /** @type {{ name?: unknown }} */ (road.properties)?.name
    const title = typeof name === 'string' ? `><title>${escapeText(name)}</title></path>` : '/>'
    const identity = `class="road ${escapeText(road.class)}" data-id="${escapeText(road.id)}"`
    if (level < 0) {
      const dashes = `stroke-dasharray="${short(width * 0.8)} ${short(width * 0.5)}"`
      surfaces += `<path ${identity} stroke-width="${short(width * 0.6)}" ${dashes} d="${path}"${title}\n`
      continue
    }
    // A bridge's kerbs end square, so that it runs on into the road that it lands on.
    const edge = Math.min(level > 0 ? 2 * line : line, width / 5)
    kerbs += `<path stroke-width="${short(width + edge)}" d="${path}"/>\n`
    const paint = `stroke="${ROAD_COLOURS[road.class]}" stroke-width="${short(width - edge)}"`
    surfaces += `<path ${identity} ${paint} d="${path}"${title}\n`
  }
  if (level < 0)
    return `<g class="tunnels" stroke="${BUILDING_EDGE}" opacity="0.3" stroke-linecap="butt">\n${surfaces}</g>\n`
  const kerbPaint = level > 0 ? `stroke="${BUILDING_EDGE}" stroke-linecap="butt"` : `stroke="${KERB}"`
  return `<g class="${level > 0 ? 'bridges' : 'streets'}">\n<g ${kerbPaint}>\n${kerbs}</g>\n${surfaces}</g>\n`
}

/**
 * @param {PlatRoad[]} roads
 * @param {Pen} pen
 * @param {number} line The width of a kerb line.
 */
export function drawRoads(roads, pen, line) {
  /** @type {Map<number, PlatRoad[]>} */
  const levels = new Map()
  const rank = (/** @type {PlatRoad} */ road) => ROAD_CLASSES.indexOf(road.class)
  for (const road of roads.toSorted((a, b) => a.level - b.level || rank(a) - rank(b)))
    if (!levels.get(road.level)?.push(road)) levels.set(road.level, [road])
  const drawn = Array.from(levels.values(), (level) => drawLevel(level, pen, line)).join('')
  return `<g class="roads" fill="none" stroke-linecap="round" stroke-linejoin="round">\n${drawn}</g>\n`
}
