// The city's plane, and how it lies on the Earth.

import proj4 from 'proj4'
import { checkKeys, checkNumber, refuse } from '../base/check.js'
import { interpolated } from './interpolate.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Mapping } from './interpolate.js' */

/**
 * Where the point [0, 0] is, in WGS 84 degrees. `'local'` is for plain metres with no place on the Earth.
 * @typedef {{ longitude: number, latitude: number } | 'local'} Georeference
 */

/**
 * A coordinate system of files.
 * @typedef {object} CRS
 * @property {any} projection proj4's own.
 * @property {boolean} inDegrees
 * @property {boolean} turnsAxes Whether its axes are other than east and north.
 * @property {number} unit The metres in one of its units, unless it is in degrees.
 */

/** How far from its origin the plane is used. Lengths there are 0.3% too long, and at 50 km 0.003%. */
export const REACH = 500e5
const HIGHEST_LATITUDE = 85
/** In degrees, what one cell of an `interpolated` mapping spans: under 2 km. */
const CELL_DEGREES = 1 / 64
const CELL_METRES = 1024

/**
 * @param {string} definition A PROJ string or WKT.
 * @returns {CRS}
 */
export function defineCRS(definition) {
  /** @type {any} */
  const projection = proj4.Proj(definition)
  const { projName, to_meter: unit = 1 } = projection
  return { projection, inDegrees: projName === 'longlat', turnsAxes: definition.includes('+axis='), unit }
}

export const WGS84 = defineCRS('WGS84')

/** @param {Georeference} georeference */
export function checkGeoreference(georeference) {
  if (georeference === 'local') return georeference
  if (typeof georeference !== 'object' || !georeference || Array.isArray(georeference))
    refuse('georeference', georeference, '{ longitude, latitude } or "local"')
  checkKeys('georeference', georeference, ['longitude', 'latitude'])
  return {
    longitude: checkNumber('georeference.longitude', georeference.longitude, -180, 180),
    latitude: checkNumber(
      'georeference.latitude',
      georeference.latitude,
      -HIGHEST_LATITUDE,
      HIGHEST_LATITUDE,
    ),
  }
}

/** Whether bounds could be longitudes, in either convention, and latitudes. */
export const fitsDegrees = (/** @type {Bounds} */ [west, south, east, north]) =>
  west >= -360 && east <= 360 && south >= -90 && north <= 90

/** The same longitude, within half a turn of `near`. */
export const unwrap = (/** @type {number} */ longitude, near = 0) =>
  longitude - 360 * Math.round((longitude - near) / 360)

/**
 * @param {CRS} from
 * @param {CRS} to
 * @returns {Mapping}
 */
function convert(from, to) {
  const { forward } = proj4(from.projection, to.projection)
  const turnsAxes = from.turnsAxes || to.turnsAxes
  return (x, y) => /** @type {Point} */ (forward([x, y], turnsAxes))
}

/**
 * The georeference whose origin is at, or within some metres of, a point of a file.
 * @param {CRS | 'local'} crs
 * @param {Point} point
 * @returns {Georeference}
 */
export function georeferenceAt(crs, point) {
  if (crs === 'local') return crs
  const [longitude, latitude] = convert(crs, WGS84)(...point)
  if (!Number.isFinite(longitude + latitude) || Math.abs(latitude) > HIGHEST_LATITUDE)
    throw new RangeError(
      `the file's middle, ${point.join(', ')}, is not a place within ${HIGHEST_LATITUDE}° of the equator ` +
        'in its coordinate system; give the right one as `crs`',
    )
  const rounded = (/** @type {number} */ degrees) => Math.round(degrees * 1e4) / 1e4 + 0
  return { longitude: rounded(unwrap(longitude)), latitude: rounded(latitude) }
}

/**
 * Maps a file's coordinates to the city's centimetres, and back. The city's plane is a transverse Mercator
 * projection about the origin, so angles are true, and so is north at the origin.
 * @param {CRS | 'local'} crs
 * @param {Georeference} georeference
 * @returns {{ toCity: Mapping, toFile: Mapping }}
 */
export function mappings(crs, georeference) {
  if (crs === 'local') return { toCity: (x, y) => [x * 100, y * 100], toFile: (x, z) => [x / 100, z / 100] }
  if (georeference === 'local')
    throw new TypeError(
      'this file has a place on the Earth, but what it should line up with has none; ' +
        'give the other its `crs`, or give "local" for both',
    )
  const { longitude, latitude } = georeference
  const plane = defineCRS(`+proj=tmerc +lon_0=${longitude} +lat_0=${latitude} +datum=WGS84 +to_meter=0.01`)
  return { toCity: convert(crs, plane), toFile: convert(plane, crs) }
}

/**
 * `toCity` for many points, within 0.1 mm.
 * @param {CRS | 'local'} crs
 * @param {Georeference} georeference
 */
export function fastToCity(crs, georeference) {
  const { toCity } = mappings(crs, georeference)
  if (crs === 'local') return toCity
  return interpolated(toCity, crs.inDegrees ? CELL_DEGREES : CELL_METRES / crs.unit)
}

/**
 * From the city to longitude and latitude, for many points, within 0.1 mm. Longitudes run on past ±180°.
 * @param {Exclude<Georeference, 'local'>} georeference
 */
export function fastToDegrees(georeference) {
  const { toFile } = mappings(WGS84, georeference)
  return interpolated((x, z) => {
    const [longitude, latitude] = toFile(x, z)
    return [unwrap(longitude, georeference.longitude), latitude]
  }, 100 * CELL_METRES)
}
