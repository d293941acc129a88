// Points, lines and boxes on the city's plane, in centimetres.

/** @import { Bounds, Point, Road } from 'city-layout' */

export const METRE = 100
/** The most that one chord of a drawn arc turns, in radians. */
const CHORD_TURN = 0.08

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1])

/** @type {(point: Point, line: Point[]) => number} */
export function distanceToLine(point, line) {
  return line.slice(1).reduce((least, to, i) => {
    const [x, z] = line[i]
    const [dx, dz] = [to[0] - x, to[1] - z]
    const along = ((point[0] - x) * dx + (point[1] - z) * dz) / (dx * dx + dz * dz) || 0
    const share = Math.max(0, Math.min(along, 1))
    return Math.min(least, distance(point, [x + share * dx, z + share * dz]))
  }, Infinity)
}

/** @type {(a: Bounds, b: Bounds) => boolean} */
export const meet = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3]

/** @type {(bounds: Bounds) => Point} */
export const middleOf = ([west, south, east, north]) => [(west + east) / 2, (south + north) / 2]

/** @type {(bounds: Bounds) => number} */
export const longerSide = ([west, south, east, north]) => Math.max(east - west, north - south)

/** @type {(a: Point, b: Point) => Point[]} The rectangle with these opposite corners. */
export const rectangle = (a, b) => [a, [b[0], a[1]], b, [a[0], b[1]]]

/** @type {(bounds: Bounds) => Point[]} */
export const cornersOf = ([west, south, east, north]) => rectangle([west, south], [east, north])

/**
 * @param {readonly Point[]} points
 * @returns {Bounds}
 */
export function boundsOf(points, margin = 0) {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const [x, z] of points) {
    west = Math.min(west, x)
    south = Math.min(south, z)
    east = Math.max(east, x)
    north = Math.max(north, z)
  }
  return [west - margin, south - margin, east + margin, north + margin]
}

/**
 * A road's lines and arcs as one line of short chords.
 * @param {Road} road
 */
export function centreline({ points, bulges = [] }) {
  return points.flatMap((from, i) => {
    if (!bulges[i]) return [from]
    const [dx, dz] = [points[i + 1][0] - from[0], points[i + 1][1] - from[1]]
    const half = 2 * Math.atan(bulges[i])
    const steps = Math.ceil((2 * Math.abs(half)) / CHORD_TURN)
    return Array.from({ length: steps }, (_, step) => {
      const part = (half * step) / steps
      const scale = Math.sin(part) / Math.sin(half)
      const [cos, sin] = [scale * Math.cos(part - half), scale * Math.sin(part - half)]
      return /** @type {Point} */ ([from[0] + dx * cos - dz * sin, from[1] + dx * sin + dz * cos])
    })
  })
}

/** @param {Road} road With its defaults filled in. */
export const widthOf = ({ width, bundle = [] }) =>
  width ?? bundle.reduce((sum, strip) => sum + strip.width, 0)

/**
 * Adds a line to a path.
 * @param {readonly Point[]} points
 */
export function trace(points, closed = false, path = new Path2D()) {
  points.forEach(([x, z], i) => (i ? path.lineTo(x, z) : path.moveTo(x, z)))
  // Unlike closePath, this takes no longer as the path grows.
  if (closed && points.length) path.lineTo(...points[0])
  return path
}

/** @param {{ polygon: Point[], holes?: Point[][] }} area */
export const traceArea = ({ polygon, holes = [] }) =>
  holes.reduce((path, hole) => trace(hole, true, path), trace(polygon, true))
