// Measures of a street network that share no code with the library. Lengths are centimetres.
import { centreline, widthOf } from '../plat/corridors.js'

const LIMITS = { local: 0.12, arterial: 0.08 }
const halfWidth = (road) => widthOf(road) / 2
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1])
const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
const edgesOf = (ring) => ring.map((p, i) => [p, ring[(i + 1) % ring.length]])
const ringsOf = (area) => (Array.isArray(area) ? [area] : [area.polygon, ...(area.holes ?? [])])
export const areaOf = (ring) =>
  Math.abs(edgesOf(ring).reduce((sum, [a, b]) => sum + turn(ring[0], a, b), 0)) / 2

/** The roads' centrelines as chords no longer than `step`. */
export const piecesOf = (roads, step = Infinity) =>
  roads.flatMap((road) =>
    edgesOf(centreline(road, 2))
      .slice(0, -1)
      .flatMap(([a, b]) => {
        const count = Math.max(1, Math.ceil(distance(a, b) / step))
        const at = (i) =>
          i === count ? b : [a[0] + ((b[0] - a[0]) * i) / count, a[1] + ((b[1] - a[1]) * i) / count]
        return Array.from({ length: count }, (_, i) => ({ road, a: at(i), b: at(i + 1) }))
      }),
  )

export const lengthOf = (roads) => piecesOf(roads).reduce((sum, { a, b }) => sum + distance(a, b), 0)

export function toSegment([x, z], a, b) {
  const [dx, dz] = [b[0] - a[0], b[1] - a[1]]
  const t = Math.max(0, Math.min(1, ((x - a[0]) * dx + (z - a[1]) * dz) / (dx * dx + dz * dz || 1)))
  return Math.sqrt((x - a[0] - t * dx) ** 2 + (z - a[1] - t * dz) ** 2)
}

/** Counts the edges that pass east of a point. */
function contains(area, p) {
  let passing = 0
  for (const ring of ringsOf(area)) {
    let before = ring.at(-1)
    for (const point of ring) {
      const rise = (point[1] > p[1]) - (before[1] > p[1])
      if (rise && rise * turn(before, point, p) > 0) passing++
      before = point
    }
  }
  return passing % 2 === 1
}

export const isLand = ({ boundary, obstacles = [] }, p) =>
  contains(boundary, p) && !obstacles.some((area) => contains(area, p))

/** Files things with ends `a` and `b` by place, and returns a look-up of those within `margin` of a point. */
function finder(items, margin, cell = 4000) {
  const cells = new Map()
  const key = (i, j) => i * 65_537 + j
  const range = ({ a, b }, k) =>
    [Math.min(a[k], b[k]) - margin, Math.max(a[k], b[k]) + margin].map((v) => Math.floor(v / cell))
  for (const item of items) {
    const [[west, east], [south, north]] = [range(item, 0), range(item, 1)]
    for (let i = west; i <= east; i++)
      for (let j = south; j <= north; j++) {
        if (!cells.has(key(i, j))) cells.set(key(i, j), [])
        cells.get(key(i, j)).push(item)
      }
  }
  return ([x, z]) => cells.get(key(Math.floor(x / cell), Math.floor(z / cell))) ?? []
}

/** Each shared vertex, with the directions of the spans that leave it and the vertices that they reach. */
export function nodesOf(roads) {
  const nodes = new Map()
  const add = (from, to, half) => {
    if (!nodes.has(String(from))) nodes.set(String(from), { point: from, arms: [] })
    nodes
      .get(String(from))
      .arms.push({ to: String(to), angle: Math.atan2(to[1] - from[1], to[0] - from[0]) - half })
  }
  for (const { points, bulges } of roads)
    for (let i = 1; i < points.length; i++) {
      const half = 2 * Math.atan(bulges?.[i - 1] ?? 0)
      add(points[i - 1], points[i], half)
      add(points[i], points[i - 1], -half)
    }
  return nodes
}

function countParts(nodes) {
  const left = new Set(nodes.keys())
  let parts = 0
  for (const first of left) {
    parts++
    for (const pending = [first]; pending.length;)
      for (const { to } of nodes.get(pending.pop()).arms) if (left.delete(to)) pending.push(to)
  }
  return parts
}

const degreesBetween = (a, b) => (Math.acos(Math.cos(a.angle - b.angle)) * 180) / Math.PI

/** The broken promises of a network on its land, each as a sentence. */
export function faultsOf(roads, land) {
  const faults = []
  const at = (p) => `at ${p.map(Math.round).join(', ')}`
  const nodes = nodesOf(roads)
  if (countParts(nodes) !== 1) faults.push(`the network has ${countParts(nodes)} parts`)
  for (const { point, arms } of nodes.values())
    if (arms.some((a, i) => arms.slice(0, i).some((b) => !(degreesBetween(a, b) >= 30))))
      faults.push(`streets meet at under 30° ${at(point)}`)

  const pieces = piecesOf(roads, 500)
  const piecesNear = finder(pieces, 500, 1500)
  const shores = [land.boundary, ...(land.obstacles ?? [])].flatMap(ringsOf).flatMap(edgesOf)
  const shoresNear = finder(
    shores.map(([a, b]) => ({ a, b })),
    1200,
  )
  for (const { road, a, b } of pieces) {
    if (
      piecesNear(a).some(
        (q) => turn(a, b, q.a) * turn(a, b, q.b) < -1 && turn(q.a, q.b, a) * turn(q.a, q.b, b) < -1,
      )
    )
      faults.push(`streets cross with no junction ${at(a)}`)
    if (!road.level && shoresNear(a).some((shore) => toSegment(a, shore.a, shore.b) < halfWidth(road)))
      faults.push(`a street overhangs the shore ${at(a)}`)
  }
  for (const road of roads) {
    if (road.level < 0) faults.push(`there is a tunnel ${at(road.points[0])}`)
    if (!isLand(land, road.points[0])) faults.push(`a street starts off the land ${at(road.points[0])}`)
    if (!road.level) continue
    const line = piecesOf([road], 100).map(({ a }) => a)
    if (!line.every((p) => contains(land.boundary, p)))
      faults.push(`a bridge leaves the boundary ${at(line[0])}`)
    if (
      line.every(
        (p) =>
          isLand(land, p) && !shoresNear(p).some((shore) => toSegment(p, shore.a, shore.b) < halfWidth(road)),
      )
    )
      faults.push(`a bridge crosses nothing ${at(line[0])}`)
  }
  return faults
}

/** The share of the land that lies in a street or a parcel, from evenly scattered probes. */
export function coverOf({ roads, parcels }, land, probes = 3000) {
  const streetsNear = finder(piecesOf(roads, 2000), 1200)
  const boxOf = (ring) => {
    const [xs, zs] = [0, 1].map((k) => ring.map((p) => p[k]))
    return { a: [Math.min(...xs), Math.min(...zs)], b: [Math.max(...xs), Math.max(...zs)], ring }
  }
  const parcelsNear = finder(
    parcels.map(({ basePolygon }) => boxOf(basePolygon)),
    0,
  )
  const { a, b } = boxOf(ringsOf(land.boundary)[0])
  let onLand = 0
  let covered = 0
  for (let i = 0; i < probes; i++) {
    const p = [a[0] + (b[0] - a[0]) * ((i * 0.754877666) % 1), a[1] + (b[1] - a[1]) * ((i * 0.569840291) % 1)]
    if (!isLand(land, p)) continue
    onLand++
    covered +=
      parcelsNear(p).some(({ ring }) => contains(ring, p)) ||
      streetsNear(p).some((s) => toSegment(p, s.a, s.b) <= halfWidth(s.road))
  }
  return covered / onLand
}

function heightAt({ columns, cellSize, origin, heights }, [x, z]) {
  const [u, v] = [(x - origin[0]) / cellSize, (z - origin[1]) / cellSize]
  const [s, t, i] = [u % 1, v % 1, Math.floor(v) * columns + Math.floor(u)]
  return (
    (1 - t) * ((1 - s) * heights[i] + s * heights[i + 1]) +
    t * ((1 - s) * heights[i + columns] + s * heights[i + columns + 1])
  )
}

/** The length of street on the ground that is steeper than the limit of its class. */
export function steepLength(roads, terrain) {
  let steep = 0
  for (const { road, a, b } of piecesOf(roads, 500))
    if (
      !road.level &&
      Math.abs(heightAt(terrain, a) - heightAt(terrain, b)) > LIMITS[road.class ?? 'local'] * distance(a, b)
    )
      steep += distance(a, b)
  return steep
}

/** Chen, Song and Ortner's irregularity of a parcel: 0 for a regular polygon. */
export function irregularity(polygon) {
  const anglesOf = (ring) =>
    ring.map((p, i) => {
      const [a, b] = [ring.at(i - 1), ring[(i + 1) % ring.length]]
      return (
        Math.PI - Math.atan2(turn(a, p, b), (p[0] - a[0]) * (b[0] - p[0]) + (p[1] - a[1]) * (b[1] - p[1]))
      )
    })
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length
  const variance = (values) => mean(values.map((value) => (value - mean(values)) ** 2))
  const angles = anglesOf(polygon)
  const corners = polygon.filter((_, i) => Math.abs(angles[i] - Math.PI) >= Math.PI / 4)
  const ring = corners.length >= 3 ? corners : polygon
  const sides = edgesOf(ring).map(([a, b]) => distance(a, b))
  return 0.75 * variance(anglesOf(ring)) + (0.25 * variance(sides)) / mean(sides) ** 2
}
