import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { elevationAt, generateTerrain, snapPoint } from '../../js/index.js'
import { surface } from './surfaces.js'

const near = (point) => point.map((value) => expect.closeTo(value, 6))
const roads = [
  { id: 'straight', points: [[0, 130], [9000, 130]] },
  { points: [[0, 5000], [0, 15_000]], bulges: [1] },
] // prettier-ignore

describe('snapPoint', () => {
  it('snaps to the grid within the tolerance', () => {
    expect(snapPoint([-200, 1300])).toEqual({ point: [0, 1000], kind: 'grid' })
    expect(snapPoint([400, 1400])).toEqual({ point: [400, 1400], kind: 'none' })
    expect(snapPoint([400, 1400], { tolerance: 600 }).kind).toBe('grid')
    expect(snapPoint([420, 1400], { cell: 50, tolerance: 20 }).point).toEqual([400, 1400])
  })

  it('prefers the end of a road to its middle, and that to the grid', () => {
    expect(snapPoint([8700, 0], { roads })).toEqual({ point: [9000, 130], kind: 'road', roadId: 'straight' })
    expect(snapPoint([3000, 0], { roads }).point).toEqual([3000, 130])
    expect(snapPoint([3180, 14_240], { roads })).toEqual({ point: near([3000, 14_000]), kind: 'road' })
    expect(snapPoint([3000, 900], { roads }).kind).toBe('grid')
  })

  it('snaps to where a grid line crosses a contour', () => {
    const terrain = surface((x) => x / 10 + 30)
    expect(snapPoint([9900, 5100], { terrain })).toEqual({
      point: near([9700, 5000]),
      kind: 'contour',
      elevation: 1000,
    })
    expect(snapPoint([5000, 5100], { terrain }).kind).toBe('grid')
    expect(snapPoint([5000, 5100], { terrain, interval: 500 }).point).toEqual(near([4700, 5000]))
    expect(snapPoint([9900, -5100], { terrain }).kind).toBe('grid')
  })

  it('finds the nearest crossing that a walk along the grid lines finds', () => {
    const terrain = generateTerrain({
      columns: 40,
      cellSize: 730,
      origin: [-90, 55],
      relief: 4000,
      hillSize: 6000,
    })
    const coordinate = fc.integer({ min: -500, max: 29_000 })
    let snapped = 0
    fc.assert(
      fc.property(coordinate, coordinate, (x, z) => {
        const band = (point) => Math.floor(elevationAt(terrain, point) / 1000)
        let least = Infinity
        for (const [across, along, place] of [
          [x, z, (a, b) => [a, b]],
          [z, x, (a, b) => [b, a]],
        ])
          // prettier-ignore
          for (let line = 1000 * Math.ceil(across / 1000 - 0.9); line <= across + 900; line += 1000)
            for (let at = along - 900; at < along + 900; at++)
              if (Math.abs(band(place(line, at)) - band(place(line, at + 1))))
                least = Math.min(least, Math.hypot(line - across, at - along))
        const { point, kind, elevation } = snapPoint([x, z], { terrain, tolerance: 900 })
        if (kind !== 'contour') return least > 898
        snapped++
        expect(elevationAt(terrain, point)).toBeCloseTo(elevation, 6)
        expect(Math.abs(Math.hypot(point[0] - x, point[1] - z) - least)).toBeLessThan(2)
      }),
      { seed: 1, numRuns: 150 },
    )
    expect(snapped).toBeGreaterThan(20)
  })
})
