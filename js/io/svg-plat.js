import { boundsMeet, emptyBounds, growBounds } from '../geometry/bounds.js'
import { roadBounds } from '../plat/corridor.js'
import * as palette from './palette.js'
import { escapeText, frame, short } from './svg-frame.js'
import { Pen } from './svg-path.js'
import { drawRoads } from './svg-roads.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Plat } from '../plat/types.js' */
/** @import { AnyParcel } from './plat.js' */

const MARGIN_SHARE = 0.02
const EMPTY_SIDE = 10_000
/** Lines are a pixel wide, but no wider than this on the ground, so that a far view is not all ink. */
const WIDEST_LINE = 150
/** The lines between stalls are left out where a pixel covers more ground than this. */
const COARSEST_STALL_PIXEL = 100

/**
 * @param {Plat} plat
 * @returns {Bounds}
 */
function boundsOfPlat({ roads, parcels, yards, boundary }) {
  const bounds = emptyBounds()
  for (const road of roads) roadBounds(road, bounds)
  for (const parcel of parcels) growBounds(bounds, parcel.basePolygon)
  for (const yard of yards) growBounds(bounds, yard.polygon)
  if (boundary) growBounds(bounds, boundary.polygon)
  const [west, south, east, north] = bounds
  if (west > east) return [0, 0, EMPTY_SIDE, EMPTY_SIDE]
  const margin = MARGIN_SHARE * Math.max(east - west, north - south)
  const { floor, ceil } = Math
  return [floor(west - margin), floor(south - margin), ceil(east + margin), ceil(north + margin)]
}

/**
 * @param {string} name
 * @param {string} paint
 * @param {{ polygon: Point[], holes: Point[][] }[]} areas
 * @param {Pen} pen
 */
function drawAreas(name, paint, areas, pen) {
  const paths = areas.map(({ polygon, holes }) => `<path d="${pen.ring(polygon)}${pen.rings(holes)}"/>\n`)
  return `<g class="${name}" ${paint} fill-rule="evenodd">\n${paths.join('')}</g>\n`
}

/**
 * @param {AnyParcel[]} parcels
 * @param {Pen} pen
 * @param {number} line
 */
function drawParcels(parcels, pen, line) {
  /** @type {Map<AnyParcel['zone'], string[]>} Each zone's shades, and last its colour for corners. */
  const colours = new Map()
  let paths = ''
  for (const { id, zone, subdivisionMode, basePolygon } of parcels) {
    let shades = colours.get(zone)
    if (!shades) {
      const tint = palette.zoneTint(zone)
      shades = Array.from({ length: palette.SHADES }, (_, shade) => palette.lotColour(shade, tint))
      shades.push(palette.cornerColour(tint))
      colours.set(zone, shades)
    }
    const shade = subdivisionMode === 'junction' ? palette.SHADES : palette.hashText(id) % palette.SHADES
    paths += `<path data-id="${escapeText(id)}" fill="${shades[shade]}" d="${pen.ring(basePolygon)}"/>\n`
  }
  const stroke = `stroke="${palette.LOT_LINE}" stroke-width="${short(0.7 * line)}" stroke-linejoin="round"`
  return `<g class="parcels" ${stroke}>\n${paths}</g>\n`
}

/**
 * Buildings and parking let the pointer through to their parcel.
 * @param {AnyParcel[]} parcels
 * @param {Pen} pen
 * @param {number} line
 * @param {boolean} withStalls
 */
function drawDevelopment(parcels, pen, line, withStalls) {
  const stallLines = withStalls ? ` stroke="${palette.ROAD}"` : ''
  let lots = ''
  let buildings = ''
  for (const { building, parking } of parcels) {
    if (building) buildings += `<path d="${pen.ring(building.footprint)}"/>\n`
    if (!parking?.stalls.length) continue
    lots += `<path d="${pen.ring(parking.driveway)}${pen.rings(parking.aisles)}"/>\n`
    lots += `<path${stallLines} d="${pen.rings(parking.stalls)}"/>\n`
  }
  if (!lots && !buildings) return ''
  return (
    `<g pointer-events="none" stroke-width="${short(0.6 * line)}" stroke-linejoin="round">\n` +
    `<g class="parking" fill="${palette.PARKING}">\n${lots}</g>\n` +
    `<g class="buildings" fill="${palette.BUILDING}" stroke="${palette.BUILDING_EDGE}">\n${buildings}</g>\n</g>\n`
  )
}

/**
 * @param {Plat} plat
 * @param {import('./svg-frame.js').SVGOptions} options
 */
export function platSVG(plat, options) {
  const view = frame(() => boundsOfPlat(plat), options)
  const pen = new Pen(view)
  const line = Math.min(view.pixel, WIDEST_LINE)
  const shows = (/** @type {Point[]} */ ring) => boundsMeet(view.bounds, growBounds(emptyBounds(), ring))
  const yards = plat.yards.filter((yard) => shows(yard.polygon))
  const obstacles = plat.obstacles?.filter((obstacle) => shows(obstacle.polygon)) ?? []
  const dashes = [10, 3, 2, 3].map((pixels) => short(pixels * view.pixel)).join(' ')
  const dashDot = `fill="none" stroke="${palette.KERB}" stroke-width="${short(view.pixel)}" stroke-dasharray="${dashes}"`
  const parcels = plat.parcels.filter((parcel) => shows(parcel.basePolygon))
  const roads = plat.roads.filter((road) => boundsMeet(view.bounds, roadBounds(road)))
  return (
    view.opening +
    drawAreas('yards', `fill="${palette.YARD}"`, yards, pen) +
    drawAreas('obstacles', `fill="${palette.OBSTACLE}"`, obstacles, pen) +
    drawAreas('boundary', dashDot, plat.boundary ? [plat.boundary] : [], pen) +
    drawParcels(parcels, pen, line) +
    drawDevelopment(parcels, pen, line, view.pixel <= COARSEST_STALL_PIXEL) +
    drawRoads(roads, pen, line) +
    '</svg>\n'
  )
}
