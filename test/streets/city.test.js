// CITY_SEEDS=200 runs the promises over that many seeds for each pattern and kind of land.
import { describe, expect, test } from 'vitest'
import { generateCity, PATTERNS, subdivide } from '../../js/index.js'
import { awkwardLand, hillsOf, landOf, LANDS, rectangle } from './lands.js'
import { coverOf, faultsOf, steepLength } from './oracle.js'

const SEEDS = Number(process.env.CITY_SEEDS ?? 3)
const RADIUS = 42_000
const TIMEOUT = 20_000 * SEEDS
const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1)

function expectSound(city, land, name) {
  expect(faultsOf(city.roads, land), name).toEqual([])
  expect(city.warnings, name).toEqual([])
  expect(coverOf(city, land), name).toBeGreaterThanOrEqual(0.9)
}

/** A little of the awkward land has no room for deep lots, and is given shallow ones. */
function roadsThatFit(options) {
  try {
    return generateCity(options).roads
  } catch (error) {
    expect(error.message).toMatch(/no room for a street/)
    return generateCity({ ...options, lotDepth: 1200 }).roads
  }
}

describe.each(PATTERNS)('%s', (pattern) => {
  test.each(Object.keys(LANDS))(
    'is connected, square and built up on %s land',
    (kind) => {
      for (const seed of seeds(SEEDS)) {
        const land = landOf(kind, seed, RADIUS)
        expectSound(generateCity({ ...land, pattern, seed }), land, `seed ${seed}`)
      }
    },
    TIMEOUT,
  )

  test.each(Object.keys(LANDS))(
    'has under a third of the steep street on hilly %s land',
    (kind) => {
      for (const seed of seeds(Math.ceil(SEEDS / 3))) {
        const land = landOf(kind, seed, RADIUS)
        const terrain = hillsOf(seed, RADIUS)
        const city = generateCity({ ...land, pattern, seed, terrain })
        expectSound(city, land, `seed ${seed}`)
        const blind = steepLength(generateCity({ ...land, pattern, seed }).roads, terrain)
        expect(blind).toBeGreaterThan(0)
        expect(steepLength(city.roads, terrain) / blind, `seed ${seed}`).toBeLessThanOrEqual(1 / 3)
      }
    },
    TIMEOUT,
  )

  test(
    'stays sound on awkward land, at any size of lot and block',
    () => {
      for (const count of seeds(3 * SEEDS)) {
        const seed = 4 * count + PATTERNS.indexOf(pattern)
        const land = awkwardLand(seed)
        const options = {
          ...land,
          pattern,
          seed,
          lotDepth: [3000, 1200, 6000][count % 3],
          blockLength: [undefined, 5000, undefined, 60_000][count % 4],
          terrain: count % 5 ? undefined : hillsOf(seed, 120_000, 30_000),
        }
        expect(faultsOf(roadsThatFit(options), land), `seed ${seed}`).toEqual([])
      }
    },
    TIMEOUT,
  )

  test('depends on its seed and on nothing else', () => {
    const options = { ...landOf('river', 1, RADIUS), pattern, terrain: hillsOf(1, RADIUS) }
    const copy = structuredClone(options)
    const first = JSON.stringify(generateCity(options))
    expect(JSON.stringify(generateCity({ ...options, seed: 'other' }).roads)).not.toBe(
      JSON.stringify(JSON.parse(first).roads),
    )
    expect(JSON.stringify(generateCity(options))).toBe(first)
    expect(JSON.stringify(options)).toBe(JSON.stringify(copy))
  })

  test('is as good at the coordinates of a map projection', () => {
    const land = { boundary: rectangle(70_000, 50_000, 54_321_000, 512_345_600) }
    expectSound(generateCity({ ...land, pattern }), land)
  })
})

test('the parcels are those of subdivide, with its options', () => {
  const options = {
    ...landOf('river', 2, 30_000),
    seed: 5,
    lotWidth: [1500, 1800],
    lotDepth: 4000,
    zones: [{ polygon: rectangle(20_000, 20_000), code: { lotWidth: 800 } }],
  }
  const city = generateCity(options)
  expect(city.parcels.some((parcel) => parcel.zone)).toBe(true)
  expect(JSON.stringify(city)).toBe(JSON.stringify(subdivide(city.roads, options)))
})

test('a spiral, whose shore is thinned in pieces, is sound', () => {
  const bank = (offset) =>
    Array.from({ length: 300 }, (_, i) => {
      const radius = offset + 400 * i
      return [radius * Math.cos(i / 8), radius * Math.sin(i / 8)]
    })
  const land = { boundary: [...bank(30_000), ...bank(15_000).reverse()] }
  expectSound(generateCity(land), land)
})

test('a ring may run either way, and be closed', () => {
  const boundary = rectangle(60_000, 40_000)
  const { roads } = generateCity({ boundary })
  expect(generateCity({ boundary: boundary.toReversed() }).roads).toEqual(roads)
  expect(generateCity({ boundary: { polygon: [...boundary, boundary[0]] } }).roads).toEqual(roads)
})
