// The structure of GeoJSON: from whatever was handed over to checked lines and polygons.

import { refuse, show } from '../base/check.js'
import { isBytes, parseJSON } from './text.js'

/** @import { Feature, Position } from 'geojson' */

/**
 * A feature's geometry, with collections and multi-geometries taken apart.
 * @typedef {{ lines: Position[][], polygons: Position[][][], hasPoints: boolean }} Parts
 */

const GEOMETRY_TYPES = new Set([
  'Point',
  'MultiPoint',
  'LineString',
  'MultiLineString',
  'Polygon',
  'MultiPolygon',
  'GeometryCollection',
])
const DEEPEST_COLLECTION = 16

/** @param {any} value */
function describe(value) {
  if (value?.type === 'Topology') return 'TopoJSON; convert it with topo2geo or ogr2ogr'
  if (value?.elements) return "Overpass's own JSON; export it as GeoJSON, or convert it with osmtogeojson"
  if (value?.geometryType ?? value?.attributes)
    return 'Esri JSON; ask for f=geojson, or convert it with ogr2ogr'
  return typeof value === 'object' && value && !Array.isArray(value)
    ? `of type ${show(value.type)}`
    : show(value)
}

/**
 * @param {any} value
 * @param {string} name What an error calls it, with its `index` if it has one.
 * @param {number} [index]
 * @returns {Feature}
 */
function toFeature(value, name, index) {
  if (value?.type === 'Feature') return value
  if (GEOMETRY_TYPES.has(value?.type)) return { type: 'Feature', properties: null, geometry: value }
  const subject = index === undefined ? name : `${name} ${index}`
  throw new TypeError(`${subject} must be GeoJSON, but is ${describe(value)}`)
}

/**
 * The name in the `crs` member that GeoJSON had before RFC 7946, and that GDAL and QGIS still write.
 * @param {any} crs
 * @returns {unknown}
 */
function crsNameOf(crs) {
  if (typeof crs !== 'object') return crs
  const { name, code, href, urn } = crs.properties ?? {}
  return name ?? code ?? href ?? urn ?? JSON.stringify(crs)
}

/**
 * @param {any} source
 * @returns {{ features: Feature[], crsNames: unknown[] }} with each system that the file names
 */
export function listFeatures(source) {
  const root = typeof source === 'string' || isBytes(source) ? parseJSON(source) : source
  /** @type {Feature[]} */
  const features = []
  const names = new Set()
  const noteCRS = (/** @type {any} */ holder) => holder?.crs && names.add(crsNameOf(holder.crs))
  for (const [i, item] of (Array.isArray(root) ? root : [root]).entries()) {
    if (item?.type !== 'FeatureCollection')
      features.push(item === root ? toFeature(item, 'the input') : toFeature(item, 'item', i))
    else if (!Array.isArray(item.features)) refuse('features', item.features, 'an array')
    else
      for (let j = 0; j < item.features.length; j++) features.push(toFeature(item.features[j], 'feature', j))
    noteCRS(item)
  }
  for (const { geometry } of features) noteCRS(geometry)
  return { features, crsNames: [...names] }
}

/** @param {any} list */
const checkList = (list) => (Array.isArray(list) ? list : refuse('coordinates', list, 'an array'))

/**
 * @param {any} line
 * @returns {Position[]}
 */
function checkLine(line) {
  checkList(line)
  for (let i = 0; i < line.length; i++)
    if (!Array.isArray(line[i]) || !Number.isFinite(line[i][0]) || !Number.isFinite(line[i][1]))
      refuse('each position', line[i], 'two or three numbers')
  return line
}

/** @type {(polygon: any) => Position[][]} */
const checkPolygon = (polygon) => checkList(polygon).map(checkLine)

/**
 * @param {any} geometry
 * @param {Parts} parts
 */
export function takeApart(geometry, parts = { lines: [], polygons: [], hasPoints: false }, depth = 0) {
  if (geometry === null || geometry === undefined) return parts
  const { type, coordinates } = geometry
  if (!GEOMETRY_TYPES.has(type)) refuse("its geometry's type", type, "one of GeoJSON's seven")
  if (type === 'Point' || type === 'MultiPoint') parts.hasPoints = true
  else if (type === 'GeometryCollection') {
    if (depth > DEEPEST_COLLECTION) throw new RangeError(`collections nest deeper than ${DEEPEST_COLLECTION}`)
    if (!Array.isArray(geometry.geometries)) refuse('geometries', geometry.geometries, 'an array')
    for (const member of geometry.geometries) takeApart(member, parts, depth + 1)
  } else if (coordinates === null) return parts
  else if (type === 'LineString') parts.lines.push(checkLine(coordinates))
  else if (type === 'Polygon') parts.polygons.push(checkPolygon(coordinates))
  else if (type === 'MultiLineString')
    for (const line of checkList(coordinates)) parts.lines.push(checkLine(line))
  else for (const polygon of checkList(coordinates)) parts.polygons.push(checkPolygon(polygon))
  return parts
}

/**
 * A feature's id, from wherever converters put it.
 * @param {Feature} feature
 */
export function idOf({ id, properties }) {
  const found = id ?? properties?.['@id'] ?? properties?.id ?? properties?.osm_id
  return typeof found === 'number' || (typeof found === 'string' && found) ? String(found) : undefined
}

/**
 * Puts a feature's name on an error that it caused.
 * @param {unknown} error
 * @param {Feature} feature
 * @param {number} index
 */
export function blame(error, feature, index) {
  const id = idOf(feature)
  if (error instanceof Error)
    error.message = `feature ${index}${id ? ` (${show(id)})` : ''}: ${error.message}`
  return error
}
