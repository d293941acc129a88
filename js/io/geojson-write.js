import { checkChoice, checkKeys, refuse } from '../base/check.js'
import { checkPlat } from '../plat/check-plat.js'
import { roadWidth } from '../plat/corridor.js'
import { checkGeoreference, fastToDegrees, mappings, REACH, unwrap } from './georeference.js'
import { halveArc } from './plat.js'

/** @import { Feature, FeatureCollection, Geometry, Position } from 'geojson' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Plat, PlatRoad } from '../plat/types.js' */
/** @import { Georeference, Mapping } from './georeference.js' */
/** @import { AnyParcel } from './plat.js' */

/** @typedef {'boundary' | 'blocks' | 'yards' | 'obstacles' | 'parcels' | 'parking' | 'buildings' | 'roads' | 'junctions'} Layer */

/** @type {readonly Layer[]} From the bottom of a map to its top. */
export const LAYERS = [
  'boundary',
  'blocks',
  'yards',
  'obstacles',
  'parcels',
  'parking',
  'buildings',
  'roads',
  'junctions',
]
/** @type {readonly Layer[]} */
const USUAL_LAYERS = ['yards', 'obstacles', 'parcels', 'parking', 'buildings', 'roads']

/** How far, in centimetres, chords may stray from an arc. */
const ARC_TOLERANCE = 2
/** GeoJSON's edges are straight in degrees. One of this length strays under 1 cm up to 70° of latitude. */
const LONGEST_EDGE = 40_000
/** Positions are rounded to about 0.01 mm, which keeps the narrowest necks of land open. */
const STEPS_PER_DEGREE = 1e10
const STEPS_PER_METRE = 1e5

const metres = (/** @type {number} */ length) => Math.round(length * 10) / 1000
const squareMetres = (/** @type {number} */ area) => Math.round(area / 100) / 100

/** Turns the city's points into GeoJSON geometry. */
class Geometries {
  /** @type {Mapping} */
  #toFile
  #steps
  #reach
  /** What is added to the longitudes of the geometry in hand, to bring its first within ±180°. */
  #turn = 0

  /** @param {Georeference} georeference */
  constructor(georeference) {
    const isLocal = georeference === 'local'
    this.#toFile = isLocal ? mappings('local', 'local').toFile : fastToDegrees(georeference)
    this.#steps = isLocal ? STEPS_PER_METRE : STEPS_PER_DEGREE
    this.#reach = isLocal ? Infinity : REACH
  }

  /** @param {Point} first */
  #begin(first) {
    if (this.#reach === Infinity) return
    if (!(Math.abs(first[0]) <= this.#reach && Math.abs(first[1]) <= this.#reach))
      throw new RangeError(
        `the plat reaches ${first.join(', ')} cm, over ${REACH / 1e5} km from its origin; ` +
          'give `georeference` as "local" to write plain metres',
      )
    const longitude = this.#toFile(first[0], first[1])[0]
    this.#turn = unwrap(longitude) - longitude
  }

  /**
   * @param {number} x
   * @param {number} z
   */
  #position(x, z) {
    const position = this.#toFile(x, z)
    position[0] = Math.floor((position[0] + this.#turn) * this.#steps + 0.5) / this.#steps
    position[1] = Math.floor(position[1] * this.#steps + 0.5) / this.#steps
    return position
  }

  /**
   * Adds the positions after `from`, up to and with `to`.
   * @param {Position[]} line
   * @param {Point} from
   * @param {Point} to
   * @param {number} bulge
   */
  #span(line, from, to, bulge) {
    const dx = to[0] - from[0]
    const dz = to[1] - from[1]
    const chord = Math.sqrt(dx * dx + dz * dz)
    if ((chord > LONGEST_EDGE && this.#reach < Infinity) || chord * Math.abs(bulge) > 2 * ARC_TOLERANCE) {
      const { middle, half } = halveArc(from, to, bulge)
      this.#span(line, from, middle, half)
      this.#span(line, middle, to, half)
    } else line.push(this.#position(to[0], to[1]))
  }

  /** @param {Point[]} ring */
  #ring(ring) {
    const line = [this.#position(ring[0][0], ring[0][1])]
    for (let i = 1; i <= ring.length; i++) this.#span(line, ring[i - 1], ring[i % ring.length], 0)
    // An array that has been pushed to keeps spare room, which is most of a small ring's memory.
    return line.slice()
  }

  /**
   * @param {Point[]} polygon
   * @param {Point[][]} [holes]
   * @returns {Geometry}
   */
  polygon(polygon, holes) {
    this.#begin(polygon[0])
    const coordinates = [this.#ring(polygon)]
    if (holes) for (const hole of holes) coordinates.push(this.#ring(hole))
    return { type: 'Polygon', coordinates }
  }

  /**
   * A road of no length is a point, since GIS programs call such a line invalid.
   * @param {PlatRoad} road
   * @returns {Geometry}
   */
  road({ points, bulges }) {
    this.#begin(points[0])
    const first = this.#position(points[0][0], points[0][1])
    const line = [first]
    for (let i = 1; i < points.length; i++) this.#span(line, points[i - 1], points[i], bulges?.[i - 1] ?? 0)
    const hasLength = line.some((position) => position[0] !== first[0] || position[1] !== first[1])
    return hasLength ? { type: 'LineString', coordinates: line } : { type: 'Point', coordinates: first }
  }

  /**
   * @param {Point} point
   * @returns {Geometry}
   */
  point(point) {
    this.#begin(point)
    return { type: 'Point', coordinates: this.#position(point[0], point[1]) }
  }
}

/** @type {(properties: object, geometry: Geometry) => Feature} */
const feature = (properties, geometry) => ({ type: 'Feature', properties, geometry })

/**
 * @param {AnyParcel} parcel
 * @param {Map<string, string>} roadIds By frontage edge.
 */
function parcelProperties(parcel, roadIds) {
  const { id, area, blockId, frontageEdgeId, subdivisionMode, zone = null, violations } = parcel
  const roadId = roadIds.get(frontageEdgeId) ?? null
  const station = metres(parcel.station)
  const properties = {
    kind: 'parcel',
    id,
    area: squareMetres(area),
    roadId,
    station,
    blockId,
    subdivisionMode,
    zone,
  }
  return violations ? { ...properties, violations: violations.map(({ rule }) => rule).join(',') } : properties
}

/** @type {Record<Layer, (plat: Plat & { parcels: AnyParcel[] }, draw: Geometries) => Feature[]>} */
const WRITERS = {
  boundary: ({ boundary }, draw) =>
    boundary ? [feature({ kind: 'outline' }, draw.polygon(boundary.polygon, boundary.holes))] : [],
  obstacles: ({ obstacles = [] }, draw) =>
    obstacles.map(({ polygon, holes }) => feature({ kind: 'obstacle' }, draw.polygon(polygon, holes))),
  blocks: ({ blocks }, draw) =>
    blocks.map(({ id, polygon, holes }) => feature({ kind: 'block', id }, draw.polygon(polygon, holes))),
  yards: ({ yards }, draw) =>
    yards.map(({ blockId, polygon, holes }) =>
      feature({ kind: 'yard', blockId }, draw.polygon(polygon, holes)),
    ),
  parcels({ parcels, frontageEdges }, draw) {
    const roadIds = new Map(frontageEdges.map(({ id, roadId }) => [id, roadId]))
    return parcels.map((parcel) =>
      feature(parcelProperties(parcel, roadIds), draw.polygon(parcel.basePolygon)),
    )
  },
  parking: ({ parcels }, draw) =>
    parcels.flatMap((/** @type {AnyParcel} */ { id: parcelId, parking }) => {
      if (!parking?.polygon.length) return []
      const { stalls, required, polygon } = parking
      return feature({ kind: 'parking', parcelId, stalls: stalls.length, required }, draw.polygon(polygon))
    }),
  buildings: ({ parcels }, draw) =>
    parcels.flatMap((/** @type {AnyParcel} */ { id: parcelId, building }) => {
      if (!building) return []
      const { floors, footprint } = building
      const [height, floorArea] = [metres(building.height), squareMetres(building.floorArea)]
      return feature({ kind: 'building', parcelId, floors, height, floorArea }, draw.polygon(footprint))
    }),
  roads: ({ roads }, draw) =>
    roads.map((road) => {
      const { id, level, properties } = road
      const width = metres(roadWidth(road))
      return feature({ ...properties, kind: 'road', id, class: road.class, width, level }, draw.road(road))
    }),
  junctions: ({ junctions }, draw) =>
    junctions.map(({ id, position, roadIds, tight }) =>
      feature({ kind: 'junction', id, roadIds: [...roadIds], tight }, draw.point(position)),
    ),
}

/**
 * A plat as RFC 7946 GeoJSON, with lengths in metres and areas in m². Each feature has a `kind`.
 * @param {Plat} plat
 * @param {object} [options]
 * @param {Georeference} [options.georeference] As a reader returned it. By default, longitude 0 and latitude 0.
 * @param {readonly Layer[]} [options.layers] By default, all but the boundary, blocks and junctions.
 * @returns {FeatureCollection}
 */
export function toGeoJSON(plat, options = {}) {
  checkPlat(plat)
  checkKeys('options', options, ['georeference', 'layers'])
  const { georeference = { longitude: 0, latitude: 0 }, layers = USUAL_LAYERS } = options
  if (!Array.isArray(layers)) refuse('layers', layers, 'an array')
  for (const layer of layers) checkChoice('each of layers', layer, LAYERS)
  const draw = new Geometries(checkGeoreference(georeference))
  const chosen = LAYERS.filter((layer) => layers.includes(layer)).map((layer) => WRITERS[layer](plat, draw))
  return { type: 'FeatureCollection', features: /** @type {Feature[]} */ ([]).concat(...chosen) }
}
