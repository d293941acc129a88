import { describe, expect, it } from 'vitest'
import { evaluateGrade } from '../../js/index.js'
import { surface } from './surfaces.js'

const ramp = (grade) => surface((x) => grade * x)
const line = (...coordinates) => ({ points: [coordinates.slice(0, 2), coordinates.slice(2)] })
const EAST = line(1000, 5000, 11_000, 5000)
const hill = surface((x, z) => (x === 2e4 && z === 5000 ? 300 : 0))

describe('evaluateGrade', () => {
  it.each([0, 30, 90, 135, 180])('finds the grade of a plane at %d° to its slope', (degrees) => {
    const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180))
    const { segments, length } = evaluateGrade(line(2e4, 2e4, 2e4 + 9500 * cos, 2e4 + 9500 * sin), ramp(0.1))
    expect([segments.length, length]).toEqual([10, expect.closeTo(9500)])
    for (const [i, { grade, rise, start, from }] of segments.entries()) {
      expect([grade, rise]).toEqual([expect.closeTo(0.1 * Math.abs(cos), 6), expect.closeTo(95 * cos, 3)])
      expect([start, from]).toEqual(i ? [segments[i - 1].end, segments[i - 1].to] : [0, [2e4, 2e4]])
    }
  })

  it('follows an arc, not its chord', () => {
    const { segments, length } = evaluateGrade({ ...line(2e4, 1e4, 2e4, 3e4), bulges: [1] }, ramp(0.1))
    expect(length).toBeCloseTo(1e4 * Math.PI)
    for (const { start, end, grade } of segments) {
      const steepest = Math.max(...[start, end].map((distance) => 0.1 * Math.abs(Math.cos(distance / 1e4))))
      expect(Math.abs(grade - steepest)).toBeLessThan(0.0015)
    }
  })

  it('sees a hill of one sample between two distant points', () => {
    const { segments, steepest, violation } = evaluateGrade(line(130, 5000, 39_700, 5000), hill)
    expect([steepest, violation]).toEqual([expect.closeTo(0.3), true])
    for (const { from, to, violation: isFlagged } of segments)
      if (to[0] < 19_000 || from[0] > 21_000) expect(isFlagged).toBe(false)
  })

  it.each([
    ['freeway', 0.06],
    ['arterial', 0.08],
    ['local', 0.12],
  ])('holds a %s to %d', (kind, limit) => {
    const graded = (grade) => evaluateGrade({ ...EAST, class: kind }, ramp(grade))
    expect(graded(limit)).toMatchObject({ violation: false, segments: Array(10).fill({ limit }) })
    expect(graded(-limit - 0.001).segments.map(({ violation }) => violation)).toEqual(Array(10).fill(true))
  })

  it('costs what the formula says, at the rates given', () => {
    expect(evaluateGrade(EAST, ramp(0)).cost).toBeCloseTo(100 * 100)
    expect(evaluateGrade(EAST, ramp(0.05)).cost).toBeCloseTo(100 * 100 * 1.5)
    expect(evaluateGrade({ ...EAST, class: 'freeway' }, ramp(0.1)).cost).toBeCloseTo(
      100 * 600 * (2 + 40 * 0.04),
    )
    const costs = {
      perMetre: { local: 7 },
      limits: { local: 0.02 },
      tunnel: 3,
      slope: 2,
      excess: 5,
      segmentLength: 5000,
    }
    const { cost, segments } = evaluateGrade({ ...EAST, level: -1 }, ramp(0.1), costs)
    expect(cost).toBeCloseTo(100 * 7 * 3 * (1 + 0.2 + 5 * 0.08))
    expect(segments.map((segment) => segment.cost)).toEqual([
      expect.closeTo(cost / 2),
      expect.closeTo(cost / 2),
    ])
  })

  it.each([1, -1])('runs straight between its ends on level %d', (level) => {
    expect(evaluateGrade({ ...line(0, 5000, 4e4, 5000), level }, hill).steepest).toBe(0)
    const { segments } = evaluateGrade({ ...line(1e4, 5000, 2e4, 5000), level }, hill)
    expect(segments.map(({ grade }) => grade)).toEqual(Array(10).fill(expect.closeTo(0.03, 9)))
  })

  it('reports what is off the terrain, and does not call it flat', () => {
    const leaving = line(38_000, 0, 42_000, 0)
    const { segments, offTerrain, steepest } = evaluateGrade(leaving, ramp(0.1))
    expect(segments.map(({ grade }) => grade)).toEqual([0.1, 0.1, null, null])
    expect([offTerrain, steepest]).toEqual([true, 0.1])
    expect(evaluateGrade({ ...leaving, level: 1 }, ramp(0.1))).toMatchObject({
      offTerrain: true,
      steepest: null,
    })
    expect(evaluateGrade({ ...line(1000, 100, 9000, 100), bulges: [0.5] }, ramp(0)).offTerrain).toBe(true)
    expect(evaluateGrade(line(0, 0, 4e4, 4e4), ramp(0)).offTerrain).toBe(false)
  })

  it('gives a road of no length no segments', () => {
    expect(evaluateGrade({ ...line(5, 5, 5, 5), level: 1 }, hill)).toMatchObject({
      segments: [],
      cost: 0,
      steepest: 0,
    })
  })

  it('names what is wrong', () => {
    expect(() => evaluateGrade(EAST, hill, { slop: 1 })).toThrow(/did you mean "slope"/)
    expect(() => evaluateGrade(EAST, hill, { limits: { local: 12 } })).toThrow(
      /costs.limits.local .* 0 to 1,/,
    )
    expect(() => evaluateGrade(line(-1e10, 0, 1e10, 0), hill)).toThrow(/too long to grade/)
  })
})
