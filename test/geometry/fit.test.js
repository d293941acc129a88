import { describe, expect, it } from 'vitest'
import { fitArcSpline, pointAlong, pointsAlong } from '../../js/index.js'
import { randomOf } from '../streets/lands.js'
import { drive, farthest, shake, spansOf, trace, wander, worstKink } from './strokes.js'

const { PI } = Math
const RUNS = Number(process.env.RUNS ?? 150)
const SQUARE = [[0, 0], [1e4, 0], [1e4, 1e4], [0, 1e4], [0, 0]] // prettier-ignore

const tightest = (curve) => Math.min(...spansOf(curve).map(({ radius }) => radius))
const isLoop = ({ points }) => points.length > 2 && String(points[0]) === String(points.at(-1))

function strayOf(curve, stroke, within) {
  const traced = trace(curve, within / 10)
  return Math.max(farthest(stroke, traced, within), farthest(traced, stroke, within))
}

/** Hand-drawn roads, clicked polygons, scribbles and lattice walks; some closed, some far from the origin. */
function strokeOf(seed) {
  const random = randomOf(seed)
  const scatter = (size, round) =>
    Array.from({ length: random(2, 25) }, () => [round(random(0, size)), round(random(0, size))])
  const stroke = [
    () => shake(wander(random(2, 300), random, { tightest: random(200, 5000) }), random(0, 130), random),
    () => scatter(5000, Number),
    () => scatter(400, Number),
    () => scatter(3, (value) => 1000 * Math.floor(value)),
  ][seed % 4]()
  if (random() < 0.3) stroke.push(stroke[0])
  const shift = random() < 0.2 ? 5e8 : 0
  return stroke.map(([x, z]) => [x + shift, z - shift])
}

describe('fitArcSpline', () => {
  it('keeps any stroke within the tolerance, both ways, with no kink', () => {
    for (let seed = 1; seed <= RUNS; seed++) {
      const stroke = strokeOf(seed)
      const curve = fitArcSpline(stroke)
      if (!isLoop(curve)) expect([curve.points[0], curve.points.at(-1)]).toEqual([stroke[0], stroke.at(-1)])
      if (spansOf(curve)[0].length > 0) expect(strayOf(curve, stroke, 100), `seed ${seed}`).toBe(100)
      const hasLeft = stroke.some(([x, z]) => Math.hypot(x - stroke[0][0], z - stroke[0][1]) > 200)
      expect(worstKink(curve, isLoop(curve) && hasLeft), `seed ${seed}`).toBeLessThan(1e-3)
    }
  })

  it('never bends more tightly than minRadius, and stays smooth', () => {
    for (let seed = 1; seed <= RUNS; seed++) {
      const minRadius = [300, 1000, 5000][seed % 3]
      const stroke = strokeOf(seed)
      const curve = fitArcSpline(stroke, { minRadius })
      expect(tightest(curve), `seed ${seed}`).toBeGreaterThan(minRadius * (1 - 1e-4))
      const hasLeft = stroke.some(([x, z]) => Math.hypot(x - stroke[0][0], z - stroke[0][1]) > 200)
      expect(worstKink(curve, isLoop(curve) && hasLeft), `seed ${seed}`).toBeLessThan(1e-3)
    }
  })

  it.each([
    ['a line', [[3e4, 0]], 1],
    ['an arc', [[2e4, 1e-4]], 1],
    [
      'a bend between straights',
      [
        [1e4, 0],
        [2000 * PI, 1 / 4000],
        [1e4, 0],
      ],
      3,
    ],
    [
      'a reverse curve',
      [
        [1e4, 2e-4],
        [1e4, -2e-4],
      ],
      2,
    ],
    ['a circle', [[1e4 * PI, 2e-4]], 4],
  ])('finds %s under the noise', (_, moves, spans) => {
    // prettier-ignore
    expect(fitArcSpline(shake(drive(moves), 40)).bulges.length).toBeLessThanOrEqual(spans)
  })

  it('needs about as many spans as a long road was made of', () => {
    const stroke = shake(wander(20_000, randomOf(2)), 40)
    const made = (20_000 * 100) / 7000
    expect(fitArcSpline(stroke).bulges.length).toBeLessThan(1.2 * made)
  })

  it('keeps both the tolerance and a radius that the stroke has room for', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const stroke = shake(wander(500, randomOf(seed)), 40)
      const curve = fitArcSpline(stroke, { minRadius: 2000 })
      expect(strayOf(curve, stroke, 100), `seed ${seed}`).toBe(100)
    }
  })

  it('rounds the corners of a clicked square, and leaves its sides alone', () => {
    const curve = fitArcSpline(SQUARE, { minRadius: 2000 })
    expect(spansOf(curve).map(({ length }) => Math.round(length))).toEqual(
      expect.toBeOneOf([Array(4).fill([3142, 6000]).flat(), Array(4).fill([6000, 3142]).flat()]),
    )
    expect(tightest(fitArcSpline(SQUARE))).toBeGreaterThan(100)
  })

  it.each([
    [
      'a hairpin',
      [
        [0, 0],
        [1e4, 500],
        [0, 1000],
      ],
      1500,
    ],
    ['a shaking hand', shake(wander(800, randomOf(3)), 150), 400],
    ['a small loop', drive([[1000 * PI, 1 / 500]]), 600],
  ])('strays no farther than it must for %s', (_, stroke, most) => {
    // prettier-ignore
    expect(strayOf(fitArcSpline(stroke, { minRadius: 1000 }), stroke, most)).toBe(most)
  })

  it('closes a stroke that ends near its start', () => {
    const curve = fitArcSpline(drive([[1e4 * PI - 60, 2e-4]]))
    expect(isLoop(curve)).toBe(true)
    expect(worstKink(curve, true)).toBeLessThan(1e-9)
  })

  it('names what is wrong', () => {
    expect(() => fitArcSpline([[0, 0]])).toThrow(/stroke must be an array of at least 2 points/)
    expect(() => fitArcSpline([SQUARE[0], [NaN, 0]])).toThrow(/stroke\[1\]/)
    expect(() => fitArcSpline(SQUARE, { tolerance: 0 })).toThrow(/tolerance must be a number from 1/)
    expect(() => fitArcSpline(SQUARE, { minradius: 1 })).toThrow(/did you mean "minRadius"/)
  })
})

describe('pointAlong', () => {
  const near = (point) => point.map((value) => expect.closeTo(value, 6))
  const road = { points: [[0, 0], [0, 0], [1000, 0], [1000, 2000], [1000, 2000]], bulges: [0, 0, 1, 0] } // prettier-ignore

  it.each([
    [0, 0, [0, 0], [1, 0]],
    [400, 50, [400, 50], [1, 0]],
    [1000 + 500 * PI, 0, [2000, 1000], [0, 1]],
    [1000 + 500 * PI, -200, [2200, 1000], [0, 1]],
    [-5, 0, [0, 0], [1, 0]],
    [Infinity, 100, [1000, 1900], [-1, 0]],
  ])('at %d, %d to the left', (distance, offset, point, direction) => {
    expect(pointAlong(road, distance, { offset })).toEqual({ point: near(point), direction: near(direction) })
  })

  it('gives many places at once, in the order asked for', () => {
    const places = pointsAlong(road, [1000 + 500 * PI, 400, Infinity, 1000])
    expect(places.map(({ point }) => point)).toEqual([[2000, 1000], [400, 0], [1000, 2000], [1000, 0]].map(near)) // prettier-ignore
    expect(pointsAlong(road, [])).toEqual([])
    expect(() => pointsAlong(road, [1, '2'])).toThrow(/distances\[1\] must be a number/)
    expect(() => pointsAlong(road, 5)).toThrow(/distances must be an array/)
  })

  it('refuses a distance that is no number', () => {
    expect(() => pointAlong(road, NaN)).toThrow(/distance must be a number/)
  })
})
