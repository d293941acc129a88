// Small forms of inputs that make geometry slow or wrong: each is followed through to a mesh, or refused by name.
import { describe, expect, test } from 'vitest'
import {
  developPlat,
  evaluateGrade,
  fitArcSpline,
  generateCity,
  generateTerrain,
  platMesh,
  pointsAlong,
  roadGraph,
  subdivide,
} from '../../js/index.js'

const many = (count, make) => Array.from({ length: count }, (_, i) => make(i))
const polar = (radius, angle) => [radius * Math.cos(angle), radius * Math.sin(angle)]
const circle = (count, radius) => many(count, (i) => polar(radius, (2 * Math.PI * i) / count))
const line = (...points) => ({ points })
/** Evenly spread over 0 to 1, in no order. */
const shake = (i) => (i * i * 0.6180339887) % 1

/** Each with its length in metres, and the metres of kerb that can have lots. */
const NETWORKS = {
  'one road of 20,000 points': [[{ points: many(20_000, (i) => [5 * i, 0]) }], 1000, 2000],
  'a spiral': [[{ points: many(2001, (i) => polar(8000 + 25 * i, i / 100)) }], 6620, 13_240],
  'a hundred copies of a road': [many(100, () => line([0, 0], [50_000, 0])), 50_000, 1000],
  'one enormous block': [[{ points: [...circle(2000, 200_000), [200_000, 0]] }], 12_566, 25_132],
}

describe.each(Object.entries(NETWORKS))('%s', (_, [roads, metres, kerb]) => {
  test('is platted, routed, built on and meshed', () => {
    const plat = developPlat(subdivide(roads))
    expect(plat.parcels.length).toBeGreaterThan(kerb / 20)
    expect(plat.parcels.length).toBeLessThan(kerb / 10)
    const routed = roadGraph(plat).edges.reduce((sum, { length }) => sum + length, 0)
    expect(routed / 100 / metres).toBeCloseTo(1, 2)
    const roofs = platMesh(plat).groups.find(({ material }) => material === 'roof')
    expect(new Set(roofs.parcels).size).toBe(plat.parcels.length)
  })
})

test('a boundary of 20,000 points gives about the town that one of 100 does', () => {
  const [coarse, fine] = [100, 20_000].map((count) => generateCity({ boundary: circle(count, 40_000) }))
  expect(fine.parcels.length / coarse.parcels.length).toBeCloseTo(1, 0.6)
})

test('a lake with 900 islands is meshed without a gap or an overlap', () => {
  const holes = many(900, (i) =>
    circle(4, 2000)
      .map(([x, z]) => [x + 1e4 * (i % 30) + 3000 + 4000 * shake(i), z + 1e4 * Math.floor(i / 30) + 5000])
      .reverse(),
  )
  const polygon = [[0, 0], [3e5, 0], [3e5, 3e5], [0, 3e5]] // prettier-ignore
  const [{ positions, indices }] = platMesh(subdivide([], { obstacles: [{ polygon, holes }] })).groups
  let area = 0
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = many(3, (k) => positions.subarray(3 * indices[i + k]))
    area += Math.abs((b[0] - a[0]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[0] - a[0])) / 2
  }
  expect(area).toBeCloseTo(3000 ** 2 - 900 * 800, -1)
})

test('a road of 40,000 km is too long to grade', () => {
  const terrain = generateTerrain({ columns: 2, cellSize: 10_000 })
  expect(() => evaluateGrade(line([0, 0], [4e9, 0]), terrain)).toThrow(/over 2 million segments/)
})

test('each point of a long road can be found by its distance', () => {
  const points = many(20_000, (i) => [100 * i, 0])
  const places = pointsAlong({ points }, points.map(([x]) => x)) // prettier-ignore
  expect(places.filter(({ point }, i) => Math.abs(point[0] - points[i][0]) > 1e-6)).toEqual([])
})

describe('a straight GPS track, fitted with a least radius', () => {
  const drive = (from) => many(100, (i) => [from + 500 * i, 0])
  const stop = (x) => many(300, (i) => [x + 500 * shake(i) - 250, 500 * shake(i + 999) - 250])

  test.each([
    ['a stop halfway', [...drive(0), ...stop(50_000), ...drive(50_500)]],
    ['a stop at each end', [...stop(-500), ...drive(0), ...stop(50_000)]],
    ['a slow and shaky walk', many(5000, (i) => [10 * i + 200 * shake(i), 200 * shake(i + 999)])],
  ])('makes no loops for %s', (_, stroke) => {
    const { points, bulges } = fitArcSpline(stroke, { minRadius: 5000 })
    expect([points[0], points.at(-1)]).toEqual([stroke[0], stroke.at(-1)])
    expect(Math.max(...points.map(([, z]) => Math.abs(z)))).toBeLessThan(300)
    expect(Math.max(...bulges.map(Math.abs))).toBeLessThan(0.2)
  })
})

test('a spiral whose middle is too tight for the least radius is followed again further out', () => {
  const PITCH = 1200 // for each radian
  const stroke = many(1000, (i) => 1.4 * Math.sqrt(i)).map((angle) => polar(PITCH * angle, angle))
  const { points } = fitArcSpline(stroke, { minRadius: 5000 })
  const outer = points.filter((point) => Math.hypot(...point) > 35_000)
  expect(outer.length).toBeGreaterThan(5)
  for (const [x, z] of outer) {
    const laps = (Math.hypot(x, z) / PITCH - Math.atan2(z, x)) / (2 * Math.PI)
    expect(Math.abs(laps - Math.round(laps)) * 2 * Math.PI * PITCH).toBeLessThan(100 + 10)
  }
})
