import { createHash } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import {
  contours,
  elevationAt,
  evaluateGrade,
  generateTerrain,
  savePlan,
  slopeMap,
  snapPoint,
  terraform,
} from '../../js/index.js'
import { bitsOf, bytesOf, surface } from './surfaces.js'

describe('generateTerrain', () => {
  it('spans exactly the relief, on the grid asked for', () => {
    const grid = { columns: 70, rows: 33, cellSize: 250, origin: [-5, 9] }
    const terrain = generateTerrain({ ...grid, relief: 1234 })
    expect(terrain).toMatchObject(grid)
    expect([Math.min(...terrain.heights), Math.max(...terrain.heights)]).toEqual([0, 1234])
    expect(generateTerrain({ columns: 2, relief: 0 }).heights).toEqual(new Float32Array(4))
  })

  it('gives each seed its own hills, and the same ones every time', () => {
    const digest = (seed) =>
      createHash('sha256')
        .update(bytesOf(generateTerrain({ seed })))
        .digest('hex')
        .slice(0, 12)
    expect(new Set([0.25, 0.5, 2, 'hills'].map(digest)).size).toBe(4)
    expect(digest(1)).toMatchInlineSnapshot(`"870b9fae0144"`)
  })
})

describe('elevationAt', () => {
  const heightAt = (x, z) => x / 4 - z / 8 + (x * z) / 1e6
  const terrain = surface(heightAt, { rows: 9, origin: [-8000, 2000] })

  it('is exact on bilinear ground, up to its edges', () => {
    for (const point of [
      [123.4, 5678.9],
      [-8000, 2000],
      [32_000, 10_000],
      [31_999, 2000],
    ])
      // prettier-ignore
      expect(elevationAt(terrain, point)).toBeCloseTo(heightAt(...point), 9)
  })

  it('is undefined off the terrain', () => {
    expect([elevationAt(terrain, [-8001, 3000]), elevationAt(terrain, [0, 10_001])]).toEqual([
      undefined,
      undefined,
    ])
  })
})

describe('slopeMap', () => {
  it.each([2, 3, 41])('gives the slope of a plane at all of %d columns', (columns) => {
    for (const slope of slopeMap(surface((x, z) => 0.03 * x - 0.04 * z, { columns, rows: 5 })))
      expect(slope).toBeCloseTo(0.05, 6)
  })

  it('gives the slope of a bowl', () => {
    const slopes = slopeMap(surface((x, z) => (x * x + z * z) / 1e6))
    expect(slopes[4 * 41 + 3]).toBeCloseTo((2 * 5000) / 1e6, 6)
  })
})

describe('terraform', () => {
  const center = [20_000, 20_000]
  const hills = generateTerrain({ columns: 41, hillSize: 4000 })

  it.each(['raise', 'lower', 'flatten', 'smooth'])('%s changes only what is inside its radius', (tool) => {
    const before = bitsOf(hills)
    const { heights } = terraform(hills, { tool, center: [3500, 20_000], radius: 6000 })
    const changed = [...heights.keys()].filter((i) => heights[i] !== hills.heights[i])
    expect(changed.length).toBeGreaterThan(80)
    for (const i of changed) expect(Math.hypot((i % 41) - 3.5, Math.floor(i / 41) - 20)).toBeLessThan(6)
    expect(bitsOf(hills)).toEqual(before)
    expect(bitsOf(terraform(hills, { tool, center: [-9e4, 0], radius: 6000 }))).toEqual(before)
  })

  it('raises and lowers by the amount at the centre, fading outward', () => {
    for (const [tool, sign] of [
      ['raise', 1],
      ['lower', -1],
    ]) {
      // prettier-ignore
      const terrain = terraform(surface(() => 0), { tool, center, radius: 4000, amount: 1600 })
      expect([0, 2000].map((east) => elevationAt(terrain, [20_000 + east, 20_000]))).toEqual([
        sign * 1600,
        sign * 900,
      ])
    }
  })

  it('flattens a level pad, to the centre or to a height', () => {
    const padOf = (brush) => {
      const terrain = terraform(hills, { tool: 'flatten', center, radius: 8000, ...brush })
      return [[20_000, 20_000], [24_000, 20_000], [18_000, 17_000]].map((point) => elevationAt(terrain, point)) // prettier-ignore
    }
    expect(padOf({})).toEqual(Array(3).fill(elevationAt(hills, center)))
    expect(padOf({ elevation: 42 })).toEqual([42, 42, 42])
    expect(padOf({ elevation: 0, amount: 0.5 })[0]).toBe(elevationAt(hills, center) / 2)
  })

  it('smooths a spike away, and leaves an even slope even at the edge', () => {
    const spike = surface((x, z) => (x === 20_000 && z === 20_000 ? 900 : 0))
    expect(elevationAt(terraform(spike, { tool: 'smooth', center, radius: 5000 }), center)).toBe(100)
    const ramp = surface((x, z) => x / 8 + z / 4)
    expect(bitsOf(terraform(ramp, { tool: 'smooth', center: [0, 0], radius: 20_000 }))).toEqual(bitsOf(ramp))
  })

  it('names what is wrong', () => {
    expect(() => terraform(hills, { tool: 'dig', center, radius: 1 })).toThrow(/tool must be one of "raise"/)
    expect(() => terraform(hills, { tool: 'smooth', center, radius: 9, amount: 50 })).toThrow(
      /strength of smooth/,
    )
  })
})

describe('a faulty terrain', () => {
  const road = { points: [[0, 7000], [9000, 7000]] } // prettier-ignore
  const readers = {
    contours,
    slopeMap,
    elevationAt: (terrain) => elevationAt(terrain, [3100, 7100]),
    evaluateGrade: (terrain) => evaluateGrade(road, terrain),
    snapPoint: (terrain) => snapPoint([3100, 7100], { terrain }),
    terraform: (terrain) => terraform(terrain, { tool: 'raise', center: [0, 7000], radius: 5000 }),
    savePlan: (terrain) => savePlan({ name: '', sketches: [], terrain }),
  }

  it.each(Object.entries(readers))('is refused by %s, which works again afterwards', (_, read) => {
    for (const height of [NaN, Infinity, -3.4e38]) {
      const terrain = surface((x, z) => (x === 3000 && z === 7000 ? height : 0))
      expect(() => read(terrain)).toThrow(/the height at column 3, row 7 \(x 3000, z 7000\)/)
    }
    const flat = surface(() => 0)
    expect(() => read({ ...flat, rows: 40 })).toThrow(/heights.length must be 41 × 40/)
    expect(() => read({ ...flat, heights: [...flat.heights] })).toThrow(/must be a Float32Array/)
    expect(() => read({ ...flat, columns: 2e4, rows: 2e4 })).toThrow(/may have 67108864 samples/)
    expect(read(flat)).toBeDefined()
  })
})
