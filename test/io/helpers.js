const RADIUS = 6378137
const ECCENTRICITY_SQUARED = 0.00669437999014

function geocentric([longitude, latitude]) {
  const [lambda, phi] = [longitude, latitude].map((degrees) => (degrees * Math.PI) / 180)
  const normal = RADIUS / Math.sqrt(1 - ECCENTRICITY_SQUARED * Math.sin(phi) ** 2)
  const out = normal * Math.cos(phi)
  return [out * Math.cos(lambda), out * Math.sin(lambda), normal * (1 - ECCENTRICITY_SQUARED) * Math.sin(phi)]
}

export const distance = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]))

/** Centimetres between two places on the WGS 84 ellipsoid, found with no projection. */
export const groundDistance = (a, b) => 100 * distance(geocentric(a), geocentric(b))

export function signedArea(ring) {
  const [x, y] = ring[0]
  const cross = (a, b) => (a[0] - x) * (b[1] - y) - (b[0] - x) * (a[1] - y)
  return ring.reduce((sum, point, i) => sum + cross(point, ring[(i + 1) % ring.length]), 0) / 2
}

export const rectangle = (x, z, width, depth) => [
  [x, z],
  [x + width, z],
  [x + width, z + depth],
  [x, z + depth],
]

export const feature = (type, coordinates, properties = {}, rest = {}) => ({
  type: 'Feature',
  properties,
  geometry: { type, coordinates },
  ...rest,
})
export const line = (coordinates, properties, rest) => feature('LineString', coordinates, properties, rest)
export const closed = (ring) => [...ring, ring[0]]
export const polygon = (ring, properties) => feature('Polygon', [closed(ring)], properties)
export const collection = (...features) => ({ type: 'FeatureCollection', features })

/** A plat of just these roads and parcels, with what is left out filled in. */
export function platOf({ roads = [], parcels = [], yards = [] }) {
  return {
    roads: roads.map((road, i) => ({ id: `r${i}`, class: 'local', width: 1200, level: 0, ...road })),
    parcels: parcels.map((parcel, i) => ({
      id: `p${i}`,
      area: signedArea(parcel.basePolygon),
      frontageEdgeId: 'f',
      blockId: null,
      station: 0,
      subdivisionMode: 'block',
      ...parcel,
    })),
    yards,
    frontageEdges: [{ id: 'f', roadId: 'r0' }],
    junctions: [],
    blocks: [],
    warnings: [],
  }
}

/** An ESRI ASCII grid whose rows, from the north, hold `heightAt(column, row)`. */
export function asciiGrid({ columns, rows, west, south, cell, noData = -9999 }, heightAt) {
  const header = {
    ncols: columns,
    nrows: rows,
    xllcorner: west,
    yllcorner: south,
    cellsize: cell,
    NODATA_value: noData,
  }
  const rowText = (_, row) => Array.from({ length: columns }, (__, column) => heightAt(column, row)).join(' ')
  const lines = [
    ...Object.entries(header).map((entry) => entry.join(' ')),
    ...Array.from({ length: rows }, rowText),
  ]
  return `${lines.join('\n')}\n`
}
