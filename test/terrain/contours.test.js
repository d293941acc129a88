import { contours as d3Contours } from 'd3-contour'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { contours, elevationAt, generateTerrain } from '../../js/index.js'
import { surface, table } from './surfaces.js'

const pointsOf = ({ points }) =>
  Array.from({ length: points.length / 2 }, (_, i) => [points[2 * i], points[2 * i + 1]])
const edgesOf = (points, closed) =>
  points.slice(closed ? 0 : 1).map((to, i) => [points.at(closed ? i - 1 : i), to])
const areaOf = (line) =>
  edgesOf(pointsOf(line), true).reduce((sum, [a, b]) => sum + (a[0] * b[1] - b[0] * a[1]) / 2, 0)
const keyOf = (point) => point.map((value) => Math.round(value * 100 + 0.0123)).join()

function isInSaddle({ columns, cellSize, heights }, level, [a, b]) {
  const at = Math.floor((a[1] + b[1]) / 2 / cellSize) * columns + Math.floor((a[0] + b[0]) / 2 / cellSize)
  const [sw, se, nw, ne] = [0, 1, columns, columns + 1].map((step) => heights[at + step] >= level)
  return sw === ne && se === nw && sw !== se
}

/** d3 puts samples at the middles of pixels, and closes its rings along the border. */
function d3Edges(terrain, level) {
  const { columns, rows, cellSize, heights } = terrain
  const isInside = ([x, z]) => x >= 0 && z >= 0 && x <= (columns - 1) * cellSize && z <= (rows - 1) * cellSize
  const rings = d3Contours().size([columns, rows]).contour(heights, level).coordinates.flat()
  return rings
    .flatMap((ring) => edgesOf(ring.map((point) => point.map((value) => (value - 0.5) * cellSize))))
    .filter((edge) => edge.every(isInside))
}

describe('contours', () => {
  it.each([1, 2, 3])('has the points of d3-contour, and its edges outside saddles, on terrain %d', (seed) => {
    const terrain = generateTerrain({ columns: 90, rows: 67, seed, relief: 9500, hillSize: 2000 * seed ** 2 })
    const lines = contours(terrain)
    expect([...new Set(lines.map((line) => line.elevation))]).toEqual(
      Array.from({ length: 9 }, (_, i) => 1000 * (i + 1)),
    )
    for (let level = 1000; level <= 9000; level += 1000) {
      const ours = lines
        .filter((line) => line.elevation === level)
        .flatMap((line) => edgesOf(pointsOf(line), line.closed))
      const summary = (edges) => ({
        points: new Set(edges.flat().map(keyOf)),
        edges: edges
          .filter((edge) => !isInSaddle(terrain, level, edge))
          .map((edge) => edge.map(keyOf).sort().join('-'))
          .sort()
          .join(' '),
        count: edges.length,
      })
      expect(summary(ours)).toEqual(summary(d3Edges(terrain, level)))
    }
  })

  it('draws circles round a cone, counter-clockwise, and clockwise in a pit', () => {
    for (const sign of [1, -1]) {
      const cone = surface((x, z) => sign * Math.max(4500 - Math.hypot(x, z) / 4, 1), {
        origin: [-2e4, -2e4],
        columns: 81,
        cellSize: 500,
      })
      const lines = contours(cone)
      expect(lines.map(({ closed }) => closed)).toEqual([true, true, true, true])
      for (const line of lines) {
        const radius = 4 * (4500 - sign * line.elevation)
        for (const point of pointsOf(line)) expect(Math.abs(Math.hypot(...point) - radius)).toBeLessThan(30)
        expect(areaOf(line) / (sign * Math.PI * radius ** 2)).toBeCloseTo(1, 1)
      }
    }
  })

  it('draws one straight line for each level of a plane', () => {
    const lines = contours(
      surface((x, z) => x / 8 + z / 16 - 3100),
      { interval: 500 },
    )
    expect(lines.map(({ elevation }) => elevation)).toEqual(
      Array.from({ length: 15 }, (_, i) => 500 * (i - 6)),
    )
    for (const line of lines)
      for (const [x, z] of pointsOf(line)) expect(x / 8 + z / 16 - 3100).toBeCloseTo(line.elevation, 6)
  })

  it.each([
    [0.5, 'joined'],
    [0, 'joined'],
    [-0.5, 'apart'],
  ])('leaves the hills of a saddle %d above a level %s', (lift, state) => {
    const saddle = surface((x, z) => (x * z) / 1e4 + 1000 + lift, { columns: 2, origin: [-500, -500] })
    const corners = contours(saddle).map(({ points }) =>
      Math.sign((points[0] + points[2]) * (points[1] + points[3])),
    )
    // The high corners are where x × z is positive, and a line cuts off each corner that is not joined.
    expect(corners).toEqual(state === 'joined' ? [-1, -1] : [1, 1])
  })

  it('runs round the rim of a plateau that is exactly on a level', () => {
    const isOnTop = (x, z) => Math.abs(x - 2e4) <= 3000 && Math.abs(z - 2e4) <= 2000
    const lines = contours(surface((x, z) => (isOnTop(x, z) ? 1000 : 400)))
    expect(lines).toMatchObject([{ elevation: 1000, closed: true }])
    expect([areaOf(lines[0]), lines[0].points.length / 2]).toEqual([6000 * 4000, 20])
  })

  it('draws nothing on level ground, a floor on a level, or a summit that touches one', () => {
    expect(contours(surface(() => 1000))).toEqual([])
    expect(contours(surface((x) => Math.max(1000, x / 25)))).toEqual([])
    expect(contours(table([[1, 1, 1], [1, 1000, 1], [1, 1, 1]]))).toEqual([]) // prettier-ignore
  })

  it('on ground full of ties, stays on its level, never repeats a point, and ends only at the edge', () => {
    const row = fc.array(fc.constantFrom(-1000, -500, 0, 500, 1000, 2000), { minLength: 6, maxLength: 6 })
    fc.assert(
      fc.property(fc.array(row, { minLength: 2, maxLength: 6 }), (rows) => {
        const terrain = table(rows)
        const lines = contours(terrain, { labelSpacing: 100 })
        for (const line of lines) {
          const points = pointsOf(line)
          for (const point of points) expect(elevationAt(terrain, point)).toBeCloseTo(line.elevation, 6)
          expect(edgesOf(points, line.closed).filter(([a, b]) => keyOf(a) === keyOf(b))).toEqual([])
          const isAtEdge = ([x, z]) => x === 0 || x === 500 || z === 0 || z === 100 * (rows.length - 1)
          expect(line.closed || (isAtEdge(points[0]) && isAtEdge(points.at(-1)))).toBe(true)
          for (const { direction } of line.labels) expect(Math.hypot(...direction)).toBeCloseTo(1)
        }
        const between = (a, b) =>
          [-1000, 0, 1000, 2000].filter((level) => (a - level) * (b - level) < 0).length
        const crossings = rows.flatMap((heights, r) =>
          heights.map((height, c) => between(height, heights[c + 1]) + between(height, rows[r + 1]?.[c])),
        )
        const offSamples = lines.flatMap(pointsOf).filter((point) => point.some((value) => value % 100))
        expect(offSamples.length).toBe(crossings.reduce((a, b) => a + b))
      }),
      { seed: 1, numRuns: 200 },
    )
  })

  it('puts upright labels along each long line', () => {
    const ramp = surface((x, z) => z / 10 + x / 100 + 1, { columns: 101, rows: 31 })
    const { labels, elevation } = contours(ramp, { labelSpacing: 25_000 })[1]
    expect(labels).toHaveLength(4)
    for (const { point, direction } of labels) {
      expect(elevationAt(ramp, point)).toBeCloseTo(elevation, 3)
      expect(direction[1] / direction[0]).toBeCloseTo(-0.1)
      expect(direction[0]).toBeGreaterThan(0)
    }
  })

  it('gives, within bounds, the very points of the whole', () => {
    const terrain = generateTerrain({ columns: 100, origin: [0.1, -7e7], cellSize: 333.3, relief: 9000 })
    const whole = new Set(contours(terrain).flatMap(pointsOf).map(String))
    const part = contours(terrain, { bounds: [5000, -7e7 + 5000, 20_000, -7e7 + 20_000] }).flatMap(pointsOf)
    expect(part.length).toBeGreaterThan(50)
    expect(part.length).toBeLessThan(whole.size / 2)
    expect(part.filter((point) => !whole.has(String(point)))).toEqual([])
  })

  it('refuses more lines than anyone could draw', () => {
    const spikes = surface((x) => (x % 2000) * 900, { columns: 200 })
    expect(() => contours(spikes, { interval: 1 })).toThrow(/wider interval/)
  })
})
