import { checkChoice, checkKeys, refuse, show } from '../base/check.js'
import { listFeatures, takeApart } from './geojson-features.js'
import { placement } from './geojson-placement.js'
import { classifyLine, classifyPolygon, highwayOf, tagsOf } from './osm.js'

/** @import { Feature, Position } from 'geojson' */
/** @import { Road } from '../geometry/roads.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Warning } from '../plat/types.js' */
/** @import { Zone } from '../zoning/rules.js' */
/** @import { Georeference } from './georeference.js' */
/** @import { Classification } from './osm.js' */

/**
 * @typedef {object} GeoJSONOptions
 * @property {string | number} [crs] An EPSG code, a PROJ string, WKT, or `'local'` for plain metres. By default the file's own, or else longitude and latitude.
 * @property {Georeference} [georeference] By default the middle of what is read.
 * @property {(feature: Feature, usual: Classification) => Classification | null | undefined} [classify] Null skips a feature, and undefined keeps the usual.
 */

/** @typedef {{ polygon: Point[], holes: Point[][] }} Polygon */

/**
 * @typedef {object} GeoJSONContents
 * @property {Road[]} roads
 * @property {Zone[]} zones Largest first, so that a zone within another wins.
 * @property {Polygon[]} obstacles
 * @property {Polygon[]} outlines Polygons that are nothing in particular, such as a site; largest first.
 * @property {Georeference | undefined} georeference Undefined only if none was given and nothing was read.
 * @property {Record<string, number>} skipped How many were left out, by reason.
 * @property {Warning[]} warnings Tags whose values could not be used.
 */

/**
 * One line, or one polygon's rings, that will be kept.
 * @typedef {{ index: number, as: Exclude<Classification, { kind: 'skip' }>, rings: Position[][] }} Item
 */

const KINDS = ['road', 'zone', 'obstacle', 'outline', 'skip']

/** @param {Feature} feature */
function idOf({ id, properties }) {
  const found = id ?? properties?.['@id'] ?? properties?.id ?? properties?.osm_id
  return typeof found === 'number' || (typeof found === 'string' && found) ? String(found) : undefined
}

/**
 * Runs `work`, and puts the feature's name on what it throws.
 * @template T
 * @param {Feature[]} features
 * @param {number} index
 * @param {() => T} work
 */
function forFeature(features, index, work) {
  try {
    return work()
  } catch (error) {
    const id = idOf(features[index])
    if (error instanceof Error)
      error.message = `feature ${index}${id ? ` (${show(id)})` : ''}: ${error.message}`
    throw error
  }
}

/**
 * @param {Feature} feature
 * @param {Classification} usual
 * @param {GeoJSONOptions['classify']} classify
 * @returns {Classification}
 */
function decide(feature, usual, classify) {
  const chosen = classify?.(feature, usual)
  if (chosen === undefined) return usual
  if (chosen === null) return { kind: 'skip', reason: 'classify' }
  checkKeys('what classify returns', chosen, ['kind', 'class', 'width', 'bundle', 'level', 'code', 'reason'])
  checkChoice('the kind that classify returns', chosen.kind, KINDS)
  return chosen
}

/** @param {Position[]} line */
const isClosed = (line) => line[0][0] === line[line.length - 1][0] && line[0][1] === line[line.length - 1][1]
/** @param {Position[]} ring */
const isRing = (ring) => ring.length > 3 || (ring.length === 3 && !isClosed(ring))

/**
 * Decides what each feature is.
 * @param {Feature[]} features
 * @param {GeoJSONOptions['classify']} classify
 */
function sortFeatures(features, classify) {
  /** @type {Item[]} */
  const items = []
  /** @type {Map<string, number>} */
  const skipped = new Map()
  /** @type {Warning[]} */
  const warnings = []
  const skip = (/** @type {string} */ reason) => skipped.set(reason, (skipped.get(reason) ?? 0) + 1)
  const allTags = features.map(({ properties }) => tagsOf(properties ?? {}))
  const amongHighways = allTags.some((tags, i) => highwayOf(tags) && /Line/.test(features[i].geometry?.type))

  features.forEach((feature, index) => {
    const { lines, polygons, hasPoints } = forFeature(features, index, () => takeApart(feature.geometry))
    const tags = allTags[index]
    const ignore = (/** @type {string} */ tag) => {
      const message = `feature ${index}: its ${tag}, ${show(tags[tag])}, cannot be used, so it has the default`
      warnings.push({ kind: 'unreadable-tag', message })
    }
    /** @type {(usual: Classification, parts: Position[][][], areLines: boolean) => void} */
    const keep = (usual, parts, areLines) => {
      const as = decide(feature, usual, classify)
      if (as.kind === 'skip') skip(as.reason ?? 'classify')
      else
        for (const [outer = [], ...holes] of parts)
          if (as.kind === 'road' ? outer.length < 2 : !isRing(outer)) skip('too few positions')
          else if (as.kind !== 'road' && areLines && !isClosed(outer)) skip('line that is not closed')
          else items.push({ index, as, rings: [outer, ...holes.filter(isRing)] })
    }
    if (lines.length)
      keep(
        classifyLine(tags, amongHighways, ignore),
        lines.map((line) => [line]),
        true,
      )
    if (polygons.length) keep(classifyPolygon(tags, ignore), polygons, false)
    if (!lines.length && !polygons.length) skip(hasPoints ? 'point' : 'no geometry')
  })
  return { items, skipped: Object.fromEntries(skipped), warnings }
}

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
    let unique = id
    let count = uses.get(id) ?? 1
    while (uses.has(unique)) unique = `${id}#${++count}`
    uses.set(unique, 1).set(id, count)
    return unique
  }
}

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
  const { georeference, place } = placement(
    items.flatMap((item) => item.rings),
    crsNames,
    options,
  )

  /** @type {GeoJSONContents} */
  const read = { roads: [], zones: [], obstacles: [], outlines: [], georeference, skipped, warnings }
  const unique = uniqueIds()
  for (const { index, as, rings } of items) {
    const placed = forFeature(features, index, () => rings.map((ring) => ring.map(place)))
    if (as.kind === 'zone') read.zones.push({ ...toPolygon(placed), code: as.code })
    else if (as.kind !== 'road') read[`${as.kind}s`].push(toPolygon(placed))
    else {
      const { kind: _kind, ...design } = as
      const id = idOf(features[index])
      const { properties } = features[index]
      for (const points of placed) {
        /** @type {Road} */
        const road = id === undefined ? { points, ...design } : { id: unique(id), points, ...design }
        if (typeof properties === 'object' && properties) road.properties = { ...properties }
        read.roads.push(road)
      }
    }
  }
  return { ...read, zones: largestFirst(read.zones), outlines: largestFirst(read.outlines) }
}
