// What makes each pattern itself, and how towns meet water.
import { expect, test } from 'vitest'
import { generateCity, PATTERNS } from '../../js/index.js'
import { blob, ellipse, hillsOf, landOf, randomOf, rectangle } from './lands.js'
import { coverOf, faultsOf, nodesOf, piecesOf } from './oracle.js'
import { measureCase, PAPER_CASES } from './paper.js'

const degreesOf = ({ a, b }) => ((Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI + 360) % 180
const apart = (a, b) => Math.abs(((a - b + 270) % 180) - 90)
const deadEnds = ({ roads }) => [...nodesOf(roads).values()].filter(({ arms }) => arms.length === 1)
const bridgesOf = ({ roads }) => roads.filter((road) => road.level)

function shareOf({ roads }, holds) {
  const pieces = piecesOf(roads, 1000)
  const length = (some) => some.reduce((sum, { a, b }) => sum + Math.hypot(a[0] - b[0], a[1] - b[1]), 0)
  return length(pieces.filter(holds)) / length(pieces)
}

test('a grid fills a rectangle with straight streets and crossroads, and leaves no yard', () => {
  const city = generateCity({ boundary: rectangle(120_000, 80_000), pattern: 'grid' })
  expect(
    shareOf(city, (piece) => Math.min(apart(degreesOf(piece), 0), apart(degreesOf(piece), 90)) < 0.01),
  ).toBeCloseTo(1, 9)
  const inside = ({ point: [x, z] }) => Math.min(x, z, 120_000 - x, 80_000 - z) > 3000
  expect([...nodesOf(city.roads).values()].filter(inside).map(({ arms }) => arms.length)).not.toContain(3)
  expect(city.yards).toEqual([])
})

test.each([0, 30, -100])('a grid runs at angle %d', (angle) => {
  const city = generateCity({ boundary: ellipse(70_000, 60_000), pattern: 'grid', angle })
  expect(shareOf(city, (piece) => apart(degreesOf(piece), angle + 180) < 0.5)).toBeGreaterThan(0.5)
})

test('a radial town is rings and spokes about its center', () => {
  const center = [15_000, -10_000]
  const city = generateCity({ boundary: ellipse(80_000, 70_000), pattern: 'radial', center })
  const offSpoke = (piece) => apart(degreesOf(piece), degreesOf({ a: center, b: piece.a }))
  expect(shareOf(city, (piece) => offSpoke(piece) < 1)).toBeGreaterThan(0.15)
  expect(shareOf(city, (piece) => offSpoke(piece) > 87)).toBeGreaterThan(0.55)
})

test('an organic town follows its outline', () => {
  const turned = rectangle(40_000, 30_000).map(([x, z]) => [0.8 * x - 0.6 * z, 0.6 * x + 0.8 * z])
  const city = generateCity({ boundary: turned })
  expect(shareOf(city, (piece) => Math.abs(apart(degreesOf(piece), 36.87) - 45) > 43)).toBeGreaterThan(0.99)
})

test('a suburb has cul-de-sacs with turning circles and loops; no other pattern has a dead end', () => {
  const boundary = ellipse(80_000, 70_000)
  const suburb = generateCity({ boundary, pattern: 'suburb' })
  const courts = suburb.roads.filter((road) => road.class === 'local' && road.width === 2400)
  expect(courts.length).toBeGreaterThan(20)
  expect(deadEnds(suburb)).toHaveLength(courts.length)
  const turning = ({ bulges = [] }) => Math.abs(bulges.reduce((sum, bulge) => sum + 4 * Math.atan(bulge), 0))
  expect(suburb.roads.filter((road) => Math.abs(turning(road) - Math.PI) < 0.6).length).toBeGreaterThan(4)
  for (const pattern of ['organic', 'grid', 'radial'])
    expect(deadEnds(generateCity({ boundary, pattern }))).toEqual([])
})

test.each(PATTERNS)('%s has arterials among more local streets, and follows blockLength', (pattern) => {
  const boundary = ellipse(80_000, 60_000)
  const share = shareOf(generateCity({ boundary, pattern }), ({ road }) => road.class === 'arterial')
  expect(share).toBeGreaterThan(0.05)
  expect(share).toBeLessThan(0.35)
  const blocks = (blockLength) => generateCity({ boundary, pattern, blockLength }).blocks.length
  expect(blocks(10_000)).toBeGreaterThan(1.5 * blocks(40_000))
})

test.each(PATTERNS)('%s bridges a long river more than once, and never a hole', (pattern) => {
  const polygon = rectangle(260_000, 40_000)
  const water = rectangle(250_000, 5000, 5000, 18_000)
  expect(bridgesOf(generateCity({ boundary: polygon, obstacles: [water], pattern })).length).toBeGreaterThan(
    1,
  )
  expect(bridgesOf(generateCity({ boundary: { polygon, holes: [water] }, pattern }))).toEqual([])
})

test('an island gets a bridge, and land beyond a hole a warning', () => {
  const boundary = ellipse(60_000, 60_000)
  const land = {
    boundary,
    obstacles: [{ polygon: ellipse(25_000, 25_000), holes: [ellipse(12_000, 12_000)] }],
  }
  const city = generateCity(land)
  expect(faultsOf(city.roads, land)).toEqual([])
  expect(city.parcels.some(({ basePolygon: [point] }) => Math.hypot(...point) < 12_000)).toBe(true)

  const cutOff = generateCity({
    boundary: { polygon: boundary, holes: [rectangle(3000, 130_000, 30_000, -65_000)] },
  })
  expect(cutOff.warnings.map(({ kind }) => kind)).toEqual(['unreachable-land'])
  expect(cutOff.warnings[0].position[0]).toBeGreaterThan(33_000)
})

test('one street runs through a neck too narrow for two', () => {
  const half = [
    [0, 0],
    [20_000, 0],
    [20_000, 9200],
    [26_000, 9200],
    [26_000, 0],
    [46_000, 0],
  ]
  const land = { boundary: [...half, ...half.map(([x, z]) => [46_000 - x, 20_000 - z])] }
  const city = generateCity(land)
  expect(faultsOf(city.roads, land)).toEqual([])
  expect(city.warnings).toEqual([])
  expect(bridgesOf(city)).toEqual([])
  expect(coverOf(city, land)).toBeGreaterThan(0.9)
})

test.each(PATTERNS)('%s on level terrain is the same as on none', (pattern) => {
  const options = { ...landOf('lake', 1, 30_000), pattern }
  expect(generateCity({ ...options, terrain: hillsOf(1, 30_000, 0) }).roads).toEqual(
    generateCity(options).roads,
  )
})

test.each(PATTERNS)('%s spaces its streets for the lots of each zone', (pattern) => {
  const land = { boundary: rectangle(200_000, 100_000) }
  const zones = [
    { polygon: rectangle(100_000, 100_000), code: { lotDepth: 1800 } },
    { polygon: rectangle(100_000, 100_000, 100_000), code: { lotDepth: 6000, lotWidth: 4000 } },
  ]
  const city = generateCity({ ...land, pattern, zones })
  expect(faultsOf(city.roads, land)).toEqual([])
  expect(coverOf(city, land)).toBeGreaterThan(0.9)
  expect(shareOf(city, ({ a }) => a[0] < 100_000)).toBeGreaterThan(0.64)
})

test.each(PATTERNS)('%s threads its streets among hundreds of ponds', (pattern) => {
  const random = randomOf(1)
  const pond = () =>
    blob(random, random(300, 1500), { center: [random(0, 120_000), random(0, 120_000)], count: 12 })
  const land = { boundary: rectangle(120_000, 120_000), obstacles: Array.from({ length: 200 }, pond) }
  const city = generateCity({ ...land, pattern })
  expect(faultsOf(city.roads, land)).toEqual([])
  expect(coverOf(city, land)).toBeGreaterThan(0.9)
})

test.each(PAPER_CASES)('the $name has more regular parcels and less street than published', (paper) => {
  const ours = measureCase(paper, 3)
  expect(ours.cities).toBeGreaterThan(5)
  expect(ours.irregularity).toBeLessThan(paper.irregularity)
  expect(ours.kilometres).toBeLessThan(paper.kilometres)
})
