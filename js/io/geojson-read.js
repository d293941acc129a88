import { checkKeys, refuse } from '../base/check.js'
import { blame, idOf, listFeatures } from './geojson-features.js'
import { placement } from './geojson-placement.js'
import { isClosed, sortFeatures } from './geojson-sort.js'

/** @import { Feature } from 'geojson' */
/** @import { Road } from '../geometry/roads.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { PlatObstacle, Warning } from '../plat/types.js' */
/** @import { Zone } from '../zoning/rules.js' */
/** @import { Georeference } from './georeference.js' */
/** @import { Classification } from './osm.js' */

/**
 * @typedef {object} GeoJSONOptions
 * @property {string | number} [crs] An EPSG code, a PROJ string, WKT, or `'local'` for plain metres. By default the file's own, or else longitude and latitude.
 * @property {Georeference | undefined} [georeference] By default the middle of what is read.
 * @property {import('./geojson-sort.js').Classifier} [classify] Null skips a feature, and undefined keeps the usual.
 */

/** @typedef {{ polygon: Point[], holes: Point[][] }} Polygon */

/**
 * @typedef {object} GeoJSONContents
 * @property {Road[]} roads Those from one feature share one copy of its `properties`.
 * @property {Zone[]} zones Largest first, so that a zone within another wins.
 * @property {PlatObstacle[]} obstacles
 * @property {Polygon[]} outlines Polygons that are nothing in particular, such as a site; largest first.
 * @property {Georeference | undefined} georeference Undefined only if none was given and nothing was read.
 * @property {Record<string, number>} skipped How many were left out, by reason.
 * @property {Warning[]} warnings Tags whose values could not be used.
 */

/**
 * Twice the area, positive if the ring runs counter-clockwise.
 * @param {Point[]} ring
 */
function windingArea(ring) {
  const [x, z] = ring[0]
  let sum = 0
  for (let i = 2; i < ring.length; i++)
    sum += (ring[i - 1][0] - x) * (ring[i][1] - z) - (ring[i][0] - x) * (ring[i - 1][1] - z)
  return sum
}

/**
 * @param {Point[][]} rings
 * @returns {Polygon}
 */
function toPolygon(rings) {
  const [polygon, ...holes] = rings.map((ring, i) => {
    if (isClosed(ring)) ring.pop()
    return windingArea(ring) > 0 === (i === 0) ? ring : ring.reverse()
  })
  return { polygon, holes }
}

/**
 * @template {{ polygon: Point[] }} T
 * @param {T[]} areas
 */
function largestFirst(areas) {
  const sized = areas.map((area) => ({ area, size: windingArea(area.polygon) }))
  return sized.sort((a, b) => b.size - a.size).map(({ area }) => area)
}

/** Returns a function that gives back an id, with a suffix if it has given that id before. */
function uniqueIds() {
  /** @type {Map<string, number>} */
  const uses = new Map()
  return (/** @type {string} */ id) => {
    let count = uses.get(id) ?? 0
    let unique = id
    if (count) {
      while (uses.has(unique)) unique = `${id}#${++count}`
      uses.set(id, count)
    }
    uses.set(unique, 1)
    return unique
  }
}

/**
 * @param {Point[]} points
 * @param {string | undefined} id
 * @param {Extract<Classification, { kind: 'road' }>} design
 * @param {Road['properties']} properties
 */
function toRoad(points, id, design, properties) {
  /** @type {Road} */
  const road = id === undefined ? { points } : { id, points }
  if (design.class !== undefined) road.class = design.class
  if (design.level !== undefined) road.level = design.level
  if (design.width !== undefined) road.width = design.width
  if (design.bundle !== undefined) road.bundle = design.bundle
  if (properties) road.properties = properties
  return road
}

/** @param {Feature} feature */
const copyProperties = ({ properties }) =>
  typeof properties === 'object' && properties ? { ...properties } : undefined

/**
 * Reads roads, zones and obstacles from GeoJSON, into centimetres on a plane.
 * @param {string | import('./text.js').Bytes | object} source A file's text or bytes, or what it parses to.
 * @param {GeoJSONOptions} [options]
 * @returns {GeoJSONContents}
 */
export function fromGeoJSON(source, options = {}) {
  checkKeys('options', options, ['crs', 'georeference', 'classify'])
  const { classify } = options
  if (classify !== undefined && typeof classify !== 'function') refuse('classify', classify, 'a function')
  const { features, crsNames } = listFeatures(source)
  const { items, skipped, warnings } = sortFeatures(features, classify)
  const { georeference, place } = placement(items, crsNames, options)

  /** @type {GeoJSONContents} */
  const read = { roads: [], zones: [], obstacles: [], outlines: [], georeference, skipped, warnings }
  const unique = uniqueIds()
  let copiedIndex = -1
  let properties
  for (const { index, as, rings } of items) {
    const feature = features[index]
    let placed
    try {
      placed = rings.map(place)
    } catch (error) {
      throw blame(error, feature, index)
    }
    if (as.kind === 'road') {
      const id = idOf(feature)
      if (copiedIndex !== index) properties = copyProperties(feature)
      copiedIndex = index
      for (const points of placed) read.roads.push(toRoad(points, id && unique(id), as, properties))
    } else if (as.kind === 'zone') read.zones.push({ ...toPolygon(placed), code: as.code })
    else if (as.kind === 'obstacle' && as.dry) read.obstacles.push({ ...toPolygon(placed), dry: true })
    else read[`${as.kind}s`].push(toPolygon(placed))
  }
  return { ...read, zones: largestFirst(read.zones), outlines: largestFirst(read.outlines) }
}
