import { checkChoice, checkKeys, refuse } from '../base/check.js'
import { checkPlat } from '../plat/check-plat.js'
import { roadWidth } from '../plat/corridor.js'
import { Geometries } from './geojson-geometries.js'
import { checkGeoreference } from './georeference.js'

/** @import { Feature, FeatureCollection, Geometry } from 'geojson' */
/** @import { Plat } from '../plat/types.js' */
/** @import { Georeference } from './georeference.js' */
/** @import { AnyParcel } from '../build/types.js' */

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

const metres = (/** @type {number} */ length) => Math.round(length * 10) / 1000
const squareMetres = (/** @type {number} */ area) => Math.round(area / 100) / 100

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
  /** @type {Record<string, unknown>} */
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
  if (violations) properties.violations = violations.map(({ rule }) => rule).join(',')
  return properties
}

/** @type {Record<Layer, (plat: Plat & { parcels: AnyParcel[] }, draw: Geometries) => Feature[]>} */
const WRITERS = {
  boundary: ({ boundary }, draw) =>
    boundary ? [feature({ kind: 'outline' }, draw.polygon(boundary.polygon, boundary.holes))] : [],
  obstacles: ({ obstacles = [] }, draw) =>
    obstacles.map(({ polygon, holes, dry = false }) =>
      feature({ kind: 'obstacle', dry }, draw.polygon(polygon, holes)),
    ),
  blocks: ({ blocks }, draw) =>
    blocks.map(({ id, polygon, holes }) => feature({ kind: 'block', id }, draw.polygon(polygon, holes))),
  yards: ({ yards }, draw) =>
    yards.map(({ blockId, polygon, holes }) =>
      feature({ kind: 'yard', blockId }, draw.polygon(polygon, holes)),
    ),
  parcels({ parcels, frontageEdges }, draw) {
    const roadIds = new Map()
    for (const { id, roadId } of frontageEdges) roadIds.set(id, roadId)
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
 * @param {Georeference | undefined} [options.georeference] As a reader returned it. By default, longitude 0 and latitude 0.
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
