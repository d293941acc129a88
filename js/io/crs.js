// Coordinate systems, by the names that files and people give them.

// @ts-expect-error Its declarations leave out the extensions that Node's resolution needs.
import { toProj4 } from 'geotiff-geokeys-to-proj4'
import epsg from 'proj4-list'
import { refuse, show } from '../base/check.js'
import { defineCRS, WGS84 } from './georeference.js'

/** @import { CRS } from './georeference.js' */

const EPSG_CODE = /^(?:(?:.*\b)?(?:EPSG|ESRI)\b.*[:/# ])?(\d+)$/i
const WEB_MERCATOR_CODES = [900913, 102100, 102113]
const USER_DEFINED = 32767
const WGS84_RADIUS = 6378137
/** The kinds of datum for which proj4 knows a shift to WGS 84. */
const SHIFTED_DATUMS = [1, 2]

/**
 * @param {string} label
 * @returns {never}
 */
function unknown(label) {
  throw new RangeError(
    `the coordinate system ${label} is unknown; give \`crs\` as an EPSG code such as "EPSG:27700", ` +
      'a PROJ string, WKT, or "local" for plain metres',
  )
}

/**
 * @param {string} definition
 * @param {string} label What an error calls it.
 */
function parse(definition, label) {
  try {
    return defineCRS(definition)
  } catch {
    return unknown(label)
  }
}

/**
 * Refuses a system on an old datum with no known shift, which would land some hundred metres off.
 * @param {string} definition
 * @param {string} label
 */
function parseShifted(definition, label) {
  const crs = parse(definition, label)
  const { a, datum } = crs.projection
  if (Math.abs(a - WGS84_RADIUS) < 1 || SHIFTED_DATUMS.includes(datum.datum_type)) return crs
  throw new RangeError(
    `the datum of ${label} has no known shift to WGS 84; give \`crs\` as a PROJ string with +towgs84, ` +
      'or "local" to take the coordinates as plain metres',
  )
}

/**
 * The system that a GeoTIFF's keys describe.
 * @param {Record<string, any>} keys
 * @param {string} label
 * @returns {CRS}
 */
export function crsOfGeoKeys(keys, label = "of the file's GeoTIFF keys") {
  const wkt = /^ESRI PE String = (PROJCS.*)/.exec(keys.PCSCitationGeoKey ?? '')?.[1]
  if (wkt) return parseShifted(wkt, label)
  const isProjected = keys.ProjCoordTransGeoKey ?? keys.ProjLinearUnitsGeoKey ?? keys.GTModelTypeGeoKey === 1
  const code = keys.ProjectedCSTypeGeoKey ?? (isProjected ? USER_DEFINED : keys.GeographicTypeGeoKey)
  // This list has the shifts of old datums, and the keys' own has the newest codes and custom projections.
  const listed = epsg[`EPSG:${WEB_MERCATOR_CODES.includes(code) ? 3857 : code}`]
  if (listed) return parseShifted(listed[1], `EPSG:${code}`)
  const { proj4: definition, errors, isGCS, conversionParameters } = toProj4(keys)
  const isFaulty = Object.keys(errors).some((name) => !/^(both|vertical)/.test(name))
  if (isFaulty || (isGCS && code === USER_DEFINED && isProjected)) unknown(label)
  const unit = isGCS || definition.includes('+to_meter') ? '' : ` +to_meter=${conversionParameters.x}`
  // Files put east first, whatever order the EPSG registry gives.
  return parseShifted(definition.replace(/\+axis=(en|ne)\w?/, '') + unit, label)
}

/**
 * The centimetres in a unit of height, if a GeoTIFF's keys name one.
 * @param {Record<string, any>} keys
 * @returns {number | undefined}
 */
export function heightUnitOfGeoKeys({ VerticalUnitsGeoKey, VerticalCSTypeGeoKey }) {
  if (!VerticalUnitsGeoKey && (VerticalCSTypeGeoKey ?? USER_DEFINED) === USER_DEFINED) return undefined
  const { errors, conversionParameters } = toProj4(
    VerticalUnitsGeoKey ? { VerticalUnitsGeoKey } : { VerticalCSTypeGeoKey },
  )
  return Object.keys(errors).length ? undefined : 100 * conversionParameters.z
}

/**
 * @param {unknown} name An EPSG code in any of its spellings, a PROJ string, WKT or `'local'`.
 * @returns {CRS | 'local'}
 */
export function crsNamed(name) {
  if (typeof name !== 'string' && typeof name !== 'number')
    refuse('crs', name, 'an EPSG code, a PROJ string, WKT or "local"')
  const text = String(name).trim()
  if (text === 'local' || /^(LOCAL_CS|ENGCRS)\[/.test(text)) return 'local'
  if (text.startsWith('+') && !text.startsWith('+init=')) return parse(text, show(text))
  if (text.includes('[')) return parseShifted(text, show(text))
  if (/(CRS:?8[34]h?|^WGS ?84)$/i.test(text)) return WGS84
  const code = text.length < 200 ? EPSG_CODE.exec(text)?.[1] : undefined
  return code
    ? crsOfGeoKeys({ GTModelTypeGeoKey: 1, ProjectedCSTypeGeoKey: +code }, show(text))
    : unknown(show(text))
}
