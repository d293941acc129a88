// The structure of GeoJSON: from whatever was handed over to checked lines and polygons.

import { refuse, show } from '../base/check.js'
import { isBytes, parseJSON } from './text.js'

/** @import { Feature, Position } from 'geojson' */

/**
 * A feature's geometry, with collections and multi-geometries taken apart.
 * @typedef {{ lines: Position[][], polygons: Position[][][], hasPoints: boolean }} Parts
 */

const GEOMETRY_TYPE = /^((Multi)?(Point|LineString|Polygon)|GeometryCollection)$/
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
 * @param {string} name
 * @returns {Feature}
 */
function toFeature(value, name) {
  if (value?.type === 'Feature') return value
  if (GEOMETRY_TYPE.test(value?.type)) return { type: 'Feature', properties: null, geometry: value }
  throw new TypeError(`${name} must be GeoJSON, but is ${describe(value)}`)
}

/**
 * The name in the `crs` member that GeoJSON had before RFC 7946, and that GDAL and QGIS still write.
 * @param {any} crs
 * @returns {unknown}
 */
function crsNameOf(crs) {
  if (typeof crs !== 'object' || !crs) return crs ?? undefined
  const { name, code, href, urn } = crs.properties ?? {}
  return name ?? code ?? href ?? urn ?? JSON.stringify(crs)
}

/**
 * @param {any} source
 * @returns {{ features: Feature[], crsNames: unknown[] }} with each system that the file names
 */
export function listFeatures(source) {
  const root = typeof source === 'string' || isBytes(source) ? parseJSON(source) : source
  const items = Array.isArray(root) ? root : [root]
  const features = items.flatMap((item, i) => {
    if (item?.type !== 'FeatureCollection') return toFeature(item, item === root ? 'the input' : `item ${i}`)
    if (!Array.isArray(item.features)) refuse('features', item.features, 'an array')
    return Array.from(item.features, (feature, j) => toFeature(feature, `feature ${j}`))
  })
  const names = new Set(items.map((item) => crsNameOf(item.crs)))
  for (const { geometry } of features) names.add(crsNameOf(/** @type {any} */ (geometry)?.crs))
  names.delete(undefined)
  return { features, crsNames: [...names] }
}

/** @param {any} list */
const checkList = (list) => (Array.isArray(list) ? list : refuse('coordinates', list, 'an array'))

/**
 * @param {any} line
 * @returns {Position[]}
 */
function checkLine(line) {
  for (const position of checkList(line))
    if (!Array.isArray(position) || !Number.isFinite(position[0]) || !Number.isFinite(position[1]))
      refuse('each position', position, 'two or three numbers')
  return line
}

/**
 * @param {any} geometry
 * @param {Parts} parts
 */
export function takeApart(geometry, parts = { lines: [], polygons: [], hasPoints: false }, depth = 0) {
  if (geometry === null || geometry === undefined) return parts
  const { type, coordinates } = geometry
  if (!GEOMETRY_TYPE.test(type)) refuse("its geometry's type", type, "one of GeoJSON's seven")
  if (type === 'GeometryCollection') {
    if (depth > DEEPEST_COLLECTION) throw new RangeError(`collections nest deeper than ${DEEPEST_COLLECTION}`)
    if (!Array.isArray(geometry.geometries)) refuse('geometries', geometry.geometries, 'an array')
    for (const member of geometry.geometries) takeApart(member, parts, depth + 1)
  } else if (type.endsWith('Point')) parts.hasPoints = true
  else if (coordinates !== null)
    for (const part of type.startsWith('Multi') ? checkList(coordinates) : [coordinates])
      if (type.endsWith('Polygon')) parts.polygons.push(checkList(part).map(checkLine))
      else parts.lines.push(checkLine(part))
  return parts
}
