// Where a GeoJSON file's positions are, and the mistakes that their size gives away.

import { show } from '../base/check.js'
import { emptyBounds, growBounds } from '../geometry/bounds.js'
import { crsNamed } from './crs.js'
import {
  checkGeoreference,
  fastToCity,
  fitsDegrees,
  georeferenceAt,
  REACH,
  unwrap,
  WGS84,
} from './georeference.js'

/** @import { Position } from 'geojson' */
/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Item } from './geojson-sort.js' */
/** @import { CRS, Georeference } from './georeference.js' */

/** No drawing in metres or feet is smaller than this, and hardly a city in degrees is larger. */
const SMALLEST_DRAWING = 2
const CRS_ADVICE = 'give `crs`, such as "EPSG:32633", or "local" for plain metres'

/**
 * @param {Bounds} bounds
 * @param {CRS | 'local'} crs
 */
function checkUnits(bounds, crs) {
  const [west, south, east, north] = bounds
  const range = `from ${show([west, south])} to ${show([east, north])}`
  const size = Math.max(east - west, north - south)
  if (crs === 'local' || !crs.inDegrees) {
    if (size > 0 && size < SMALLEST_DRAWING && fitsDegrees(bounds))
      throw new RangeError(`positions ${range} look like degrees, not metres; give \`crs\` as "EPSG:4326"`)
  } else if (!crs.turnsAxes && !fitsDegrees(bounds)) {
    const swapped = size < SMALLEST_DRAWING && fitsDegrees([south, west, north, east])
    throw new RangeError(
      swapped
        ? `positions ${range} seem to have latitude first; if so, give \`crs\` as "+proj=longlat +axis=neu"`
        : `positions ${range} are not longitude and latitude, so they may be metres; ${CRS_ADVICE}`,
    )
  }
}

/**
 * @param {Item[]} items
 * @param {(line: Point[]) => Point[]} [change]
 */
function boundsOf(items, change = (line) => line) {
  const bounds = emptyBounds()
  for (const { rings } of items)
    for (const ring of rings) growBounds(bounds, change(/** @type {Point[]} */ (ring)))
  return bounds
}

/**
 * @param {Item[]} items
 * @param {CRS | 'local'} crs
 * @returns {Point}
 */
function middleOf(items, crs) {
  let bounds = boundsOf(items)
  checkUnits(bounds, crs)
  if (crs !== 'local' && crs.inDegrees && bounds[2] - bounds[0] > 180) {
    const [near] = items[0].rings[0][0]
    bounds = boundsOf(items, (line) => line.map(([x, y]) => [unwrap(x, near), y]))
  }
  return [(bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2]
}

/**
 * @param {Item[]} items All that will be placed.
 * @param {unknown[]} crsNames The systems that the file names.
 * @param {{ crs?: string | number, georeference?: Georeference }} options
 * @returns {{ georeference: Georeference | undefined, place: (line: Position[]) => Point[] }}
 */
export function placement(items, crsNames, options) {
  if (options.crs === undefined && crsNames.length > 1)
    throw new RangeError(`the file names several coordinate systems, ${show(crsNames)}; give one as \`crs\``)
  const name = options.crs ?? crsNames[0] ?? (options.georeference === 'local' ? 'local' : undefined)
  const crs = name === undefined ? WGS84 : crsNamed(name)
  const given = options.georeference === undefined ? undefined : checkGeoreference(options.georeference)
  if (!items.length) return { georeference: given, place: () => [] }
  const middle = middleOf(items, crs)
  const georeference = given ?? georeferenceAt(crs, middle)
  const toCity = fastToCity(crs, georeference)
  const reach = georeference === 'local' ? Infinity : REACH
  const advice = given
    ? 'the origin; check `georeference` and `crs`'
    : `the file's middle, which is too far for one city; if the positions are metres, ${CRS_ADVICE}`
  /** @param {Position} position */
  function placePosition(position) {
    const point = toCity(position[0], position[1])
    if (Math.abs(point[0]) <= reach && Math.abs(point[1]) <= reach) return point
    throw new RangeError(`position ${show(position)} is over ${REACH / 1e5} km from ${advice}`)
  }
  return { georeference, place: (line) => line.map(placePosition) }
}
