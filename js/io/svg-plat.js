import { boundsMeet, emptyBounds, growBounds } from '../geometry/bounds.js'
import { roadBounds } from '../plat/corridor.js'
import * as palette from './palette.js'
import { frame, short } from './svg-frame.js'
import { Pen } from './svg-pen.js'
import { drawRoads } from './svg-roads.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Plat } from '../plat/types.js' */
/** @import { AnyParcel } from '../build/types.js' */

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
 * @param {Pen} pen
 * @param {string} name
 * @param {string} paint
 * @param {{ polygon: Point[], holes: Point[][] }[]} areas
 */
function drawAreas(pen, name, paint, areas) {
  pen.markup(`<g class="${name}" ${paint} fill-rule="evenodd">\n`)
  for (const { polygon, holes } of areas) pen.markup('<path d="').ring(polygon).rings(holes).markup('"/>\n')
  pen.markup('</g>\n')
}

/**
 * @param {Pen} pen
 * @param {AnyParcel[]} parcels
 * @param {number} line
 */
function drawParcels(pen, parcels, line) {
  /** @type {Map<AnyParcel['zone'], string[]>} Each zone's shades, and last its colour for corners. */
  const colours = new Map()
  const stroke = `stroke="${palette.LOT_LINE}" stroke-width="${short(0.7 * line)}" stroke-linejoin="round"`
  pen.markup(`<g class="parcels" ${stroke}>\n`)
  for (const { id, zone, subdivisionMode, basePolygon } of parcels) {
    let shades = colours.get(zone)
    if (!shades) {
      const tint = palette.zoneTint(zone)
      shades = Array.from({ length: palette.SHADES }, (_, shade) => palette.lotColour(shade, tint))
      shades.push(palette.cornerColour(tint))
      colours.set(zone, shades)
    }
    const shade = subdivisionMode === 'junction' ? palette.SHADES : palette.hashText(id) % palette.SHADES
    pen.markup('<path data-id="').text(id).markup('" fill="').markup(shades[shade])
    pen.markup('" d="').ring(basePolygon).markup('"/>\n')
  }
  pen.markup('</g>\n')
}

/**
 * Buildings and parking let the pointer through to their parcel.
 * @param {Pen} pen
 * @param {AnyParcel[]} parcels
 * @param {number} line
 * @param {boolean} withStalls
 */
function drawDevelopment(pen, parcels, line, withStalls) {
  const stalls = withStalls ? `<path stroke="${palette.ROAD}" d="` : '<path d="'
  pen.markup(`<g pointer-events="none" stroke-width="${short(0.6 * line)}" stroke-linejoin="round">\n`)
  pen.markup(`<g class="parking" fill="${palette.PARKING}">\n`)
  for (const { parking } of parcels) {
    if (!parking?.stalls.length) continue
    pen.markup('<path d="').ring(parking.driveway).rings(parking.aisles).markup('"/>\n')
    pen.markup(stalls).rings(parking.stalls).markup('"/>\n')
  }
  pen.markup(`</g>\n<g class="buildings" fill="${palette.BUILDING}" stroke="${palette.BUILDING_EDGE}">\n`)
  for (const { building } of parcels)
    if (building) pen.markup('<path d="').ring(building.footprint).markup('"/>\n')
  pen.markup('</g>\n</g>\n')
}

/**
 * @param {Plat} plat
 * @param {import('./svg-frame.js').SVGOptions} options
 */
export function platSVG(plat, options) {
  const view = frame(() => boundsOfPlat(plat), options)
  const { bounds, pixel } = view
  const shows = (/** @type {Point[]} */ ring) =>
    !options.bounds || boundsMeet(bounds, growBounds(emptyBounds(), ring))
  const yards = plat.yards.filter(({ polygon }) => shows(polygon))
  const obstacles = (plat.obstacles ?? []).filter(({ polygon }) => shows(polygon))
  const parks = obstacles.filter(({ dry }) => dry)
  const water = obstacles.filter(({ dry }) => !dry)
  const parcels = plat.parcels.filter((parcel) => shows(parcel.basePolygon))
  const roads = plat.roads.filter((road) => boundsMeet(bounds, roadBounds(road)))
  const line = Math.min(pixel, WIDEST_LINE)
  const dashes = [10, 3, 2, 3].map((pixels) => short(pixels * pixel)).join(' ')
  const dashDot = `fill="none" stroke="${palette.KERB}" stroke-width="${short(pixel)}" stroke-dasharray="${dashes}"`

  const pen = new Pen(view)
  drawAreas(pen, 'yards', `fill="${palette.YARD}"`, yards)
  drawAreas(pen, 'parks', `fill="${palette.PARK}"`, parks)
  drawAreas(pen, 'obstacles', `fill="${palette.WATER}"`, water)
  if (plat.boundary) drawAreas(pen, 'boundary', dashDot, [plat.boundary])
  drawParcels(pen, parcels, line)
  drawDevelopment(pen, parcels, line, pixel <= COARSEST_STALL_PIXEL)
  drawRoads(pen, roads, line)
  return pen.finish()
}
