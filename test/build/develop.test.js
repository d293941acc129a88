import { describe, expect, test } from 'vitest'
import { developParcel, developPlat } from '../../js/index.js'
import { awkwardLots, lotOf, rectangle } from './lots.js'
import { areaOf, faultsOf, recessOf } from './oracle.js'
import { HALF_COVERED, ruleSets } from './rule-sets.js'

const metres = (ring) => ring.map((point) => point.map((at) => Math.round(at) / 100 + 0))
const sorted = (ring) => metres(ring).sort((a, b) => a[0] - b[0] || a[1] - b[1])
const corners = (west, south, east, north) => [
  [west, south],
  [west, north],
  [east, south],
  [east, north],
]
const brokenRules = (parcel) => parcel.violations.map(({ rule }) => rule)
const SETBACKS = { front: 500, side: 150, rear: 600 }

const ell = lotOf(
  'L',
  [
    [0, 0],
    [30, 0],
    [30, 12],
    [12, 12],
    [12, 30],
    [0, 30],
  ],
  'fsrrrs',
)

describe('awkward lots', () => {
  const parcels = awkwardLots(1, 40)

  test.each(Object.entries(ruleSets))('hold every invariant under %s', (_, rules) => {
    const faults = developPlat({ parcels }, { rules }).parcels.flatMap((parcel) =>
      faultsOf(parcel).map((fault) => `${parcel.id}: ${fault}`),
    )
    expect(faults).toEqual([])
  })

  test('come out the same after other rules, through JSON, and one at a time', () => {
    const [a, b] = [{ rules: ruleSets.apartments }, { rules: ruleSets['absurd setbacks'] }]
    const first = developPlat({ parcels }, a)
    const stored = JSON.stringify(first)
    expect(JSON.stringify(developPlat(developPlat(first, b), a))).toBe(stored)
    expect(JSON.parse(stored)).toEqual(first)
    expect(JSON.stringify(parcels.map((parcel) => developParcel(parcel, a.rules)))).toBe(
      JSON.stringify(first.parcels),
    )
  })

  test('get a building whenever they have room', () => {
    for (const parcel of developPlat({ parcels }, { rules: { setbacks: 400, maxLotCoverage: 0.99 } }).parcels)
      if (areaOf(parcel.basePolygon) > 1e5)
        expect(!parcel.building).toBe(brokenRules(parcel).includes('lotSize'))
  })
})

test('the oracle sees each kind of fault', () => {
  const sound = developParcel(rectangle(30, 40), ruleSets.apartments)
  const moved = (ring, x, z) => ring.map((point) => [point[0] + x, point[1] + z])
  const { building, parking, envelope } = sound
  const [a, b, c, d] = envelope
  const spoilt = {
    'the envelope is not simple': { envelope: [a, b, d, c] },
    'the envelope leaves the lot': { envelope: moved(envelope, 301, 0) },
    'setback 0 is broken': { envelope: moved(envelope, 0, -1) },
    'the footprint leaves the envelope': {
      building: { ...building, footprint: moved(building.footprint, 0, -50) },
    },
    'a corner is off the grid': { building: { ...building, footprint: moved(building.footprint, 0, 1) } },
    'coverage is exceeded': { rules: { ...sound.rules, maxLotCoverage: 0.3 } },
    'stalls or aisles overlap': {
      parking: { ...parking, stalls: [...parking.stalls, moved(parking.stalls[1], 5, 0)] },
    },
    'a stall or aisle is built over': {
      parking: { ...parking, stalls: [moved(parking.stalls[1], 0, -100)] },
    },
    'a stall is cut off': { parking: { ...parking, aisles: [] } },
    'the driveway misses the street': { parking: { ...parking, driveway: moved(parking.driveway, 0, 1) } },
  }
  expect(faultsOf(sound)).toEqual([])
  for (const [fault, change] of Object.entries(spoilt))
    expect(faultsOf({ ...sound, ...change })).toContain(fault)
})

describe('the envelope', () => {
  test.each([
    ['fsrs', corners(1.5, 5, 18.5, 24)],
    ['ftrs', corners(1.5, 5, 15, 24)],
    ['fsts', corners(1.5, 5, 18.5, 25)],
  ])('of a lot with edges %s has the front setback on each street', (letters, expected) => {
    const parcel = developParcel(rectangle(20, 30, letters), { setbacks: SETBACKS })
    expect(sorted(parcel.envelope)).toEqual(expected)
    expect(parcel.building.footprint).toEqual(parcel.envelope)
    expect([parcel.setbackScale, parcel.violations]).toEqual([1, []])
  })

  test('is the very lot when there are no setbacks', () => {
    for (const lot of awkwardLots(2, 4)) expect(developParcel(lot).envelope).toEqual(lot.basePolygon)
  })

  test('follows a concave lot, and keeps the larger part of one that is cut in two', () => {
    expect(areaOf(developParcel(ell, { setbacks: 200 }).envelope) / 1e4).toBeCloseTo(26 * 8 + 8 * 18, 3)
    const dumbbell = lotOf(
      'H',
      [
        [0, 0],
        [40, 0],
        [40, 20],
        [20, 20],
        [20, 3],
        [10, 3],
        [10, 20],
        [0, 20],
      ],
      'fsrrrrrs',
    )
    expect(sorted(developParcel(dumbbell, { setbacks: 200 }).envelope)).toEqual(corners(22, 2, 38, 18))
  })

  test.each([1000, 1e5, 1e9])('scales setbacks of %d back to leave a 3 m square, and says so', (setbacks) => {
    const parcel = developParcel(rectangle(15, 30), { setbacks, maxLotCoverage: 0.5 })
    expect(parcel.setbackScale * setbacks).toBeGreaterThan(599)
    expect(parcel.setbackScale * setbacks).toBeLessThan(600.001)
    expect(brokenRules(parcel)).toEqual(['setbacks'])
    expect(areaOf(parcel.building.footprint)).toBeCloseTo(300 * 1800)
  })

  test('is not scaled when exactly 3 m is left, and is the lot when even that is too small', () => {
    expect(developParcel(rectangle(9, 9), { setbacks: 300 }).setbackScale).toBe(1)
    const small = developParcel(rectangle(2.9, 30), { setbacks: 100 })
    expect(small).toMatchObject({ setbackScale: 0, envelope: small.basePolygon, building: null })
    expect(brokenRules(small)).toEqual(['lotSize', 'setbacks'])
  })

  test('is sound where setback lines meet corners and each other exactly', () => {
    const steps = [
      [0, 0],
      [21, 0],
      [42, 0],
      [42, 21],
      [36, 21],
      [36, 9],
      [27, 9],
      [27, 6],
      [18, 6],
      [15, 6],
      [15, 9],
      [6, 9],
      [0, 9],
    ]
    expect(
      faultsOf(developParcel(lotOf('steps', steps, 'ffrfsssfrrffr'), ruleSets['a filled envelope'])),
    ).toEqual([])
    // Far from the origin, rounding bends this lot's longest side by a hair.
    const far = {
      ...lotOf('far', [], 'ssrrrstrfftfs'),
      basePolygon: [
        [51485622.806319624, -50463283.30055781],
        [51484727.80653913, -50463188.562007464],
        [51484664.647505574, -50463785.22852779],
        [51485261.3140259, -50463848.38756135],
        [51485229.73450912, -50464146.720821515],
        [51483141.40168797, -50463925.66420404],
        [51483078.242654406, -50464522.330724366],
        [51484868.24221539, -50464711.80782506],
        [51484805.08318183, -50465308.474345386],
        [51482716.75036068, -50465087.41772792],
        [51482653.591327116, -50465684.084248245],
        [51485338.59066859, -50465968.29989928],
        [51485480.69849411, -50464625.80022854],
      ],
    }
    expect(faultsOf(developParcel(far, ruleSets['absurd setbacks']))).toEqual([])
  })
})

describe('the footprint', () => {
  test('fills the width from the front setback line, back to the coverage limit', () => {
    const { building, frame } = developParcel(rectangle(20, 30), {
      setbacks: { front: 320, side: 250 },
      maxLotCoverage: 0.5,
    })
    expect(sorted(building.footprint)).toEqual(corners(2.5, 3.2, 17.5, 23.2))
    expect(frame).toEqual({ origin: [250, 320], axis: [1, 0] })
  })

  test('stands on the setback line of straight and curved frontages', () => {
    const wide = awkwardLots(3, 100).filter(({ id }) =>
      /^(plain|corner|skewed|outsideCurve|ragged) /.test(id),
    )
    const recesses = developPlat(
      { parcels: wide },
      { rules: { setbacks: { front: 400, side: 100 }, maxLotCoverage: 0.4 } },
    ).parcels.map(recessOf)
    expect(Math.max(...recesses)).toBeLessThan(50)
  })

  test('gains a wing on a lot that one rectangle would waste', () => {
    const { footprint } = developParcel(ell, { maxLotCoverage: 0.99 }).building
    expect(footprint).toHaveLength(6)
    expect(areaOf(footprint) / areaOf(ell.basePolygon)).toBeGreaterThan(0.9)
  })

  test('is left out where the rules allow under 9 m²', () => {
    for (const rules of [{ maxLotCoverage: 0 }, { maxLotCoverage: 0.014 }, { maxFloorAreaRatio: 0 }])
      expect(developParcel(rectangle(20, 30), rules)).toMatchObject({
        building: null,
        parking: null,
        violations: [],
      })
  })
})

describe('floors', () => {
  const floorsUnder = (rules) => {
    const parcels = Array.from({ length: 200 }, (_, i) => ({ ...rectangle(20, 30), id: `lot ${i}` }))
    const floors = developPlat({ parcels }, { rules }).parcels.map(({ building }) => building.floors)
    return [...new Set(floors)].sort((a, b) => a - b)
  }

  test.each([
    [{}, [2, 3]],
    [{ maxFloors: 8 }, [4, 5, 6, 7, 8]],
    [{ minFloors: 1 }, [1, 2, 3]],
    [{ minFloors: 9, maxFloors: 5 }, [5]],
    [{ maxFloors: 50, maxLotCoverage: 0.5, maxFloorAreaRatio: 2 }, [2, 3, 4]],
    [{ maxFloorAreaRatio: 0.5 }, [1]],
  ])('vary by id under %j', (rules, expected) => expect(floorsUnder(rules)).toEqual(expected))
})

describe('parking', () => {
  const rules = { maxLotCoverage: 0.4, minFloors: 2, maxFloors: 2, parkingMinimum: 1 }

  test('fills the ground behind, and the building makes way for the driveway', () => {
    const { building, parking, violations } = developParcel(rectangle(33, 40), rules)
    expect(areaOf(building.footprint)).toBeCloseTo(3000 * 1750)
    expect(sorted(parking.polygon)).toEqual(corners(0, 17.5, 33, 40))
    expect([parking.required, parking.stalls.length, parking.aisles.length, violations]).toEqual([
      11,
      25,
      1,
      [],
    ])
  })

  test('is reached from the second street of a corner lot, which costs the building nothing', () => {
    const { building, parking } = developParcel(rectangle(30, 40, 'ftrs'), rules)
    expect(sorted(building.footprint)).toEqual(corners(0, 0, 30, 16))
    expect(metres(parking.driveway).filter(([x]) => x === 30)).toHaveLength(2)
  })

  test('stops at the maximum, but not below the minimum', () => {
    const stalls = (parkingMaximum) =>
      developParcel(rectangle(33, 40), { ...rules, parkingMaximum }).parking.stalls.length
    expect([stalls(0), stalls(1.5), stalls(100)]).toEqual([11, 16, 25])
  })

  test('reports a minimum that does not fit', () => {
    const short = developParcel(rectangle(33, 40), { ...rules, parkingMinimum: 3 })
    expect(short.violations).toEqual([
      { rule: 'parkingMinimum', message: 'there is room for 25 of the 32 stalls required' },
    ])
    const none = developParcel(rectangle(20, 30), { ...rules, maxLotCoverage: 1 })
    expect(none.parking).toEqual({ polygon: [], stalls: [], aisles: [], driveway: [], required: 12 })
    expect(brokenRules(none)).toEqual(['parkingMinimum'])
  })

  test('is not laid out without a minimum', () =>
    expect(developParcel(rectangle(30, 60), HALF_COVERED).parking).toBeNull())
})

test('the largest lots allowed are developed', () => {
  const count = 5000
  const comb = Array.from({ length: count - 2 }, (_, i) => [
    2000 - (2000 * i) / (count - 3),
    i % 2 ? 100 : 90,
  ])
  expect(
    developParcel(
      lotOf('comb', [[0, 0], [2000, 0], ...comb], `fs${'r'.repeat(count - 3)}s`),
      ruleSets.apartments,
    ).setbackScale,
  ).toBe(1)
  expect(developParcel(rectangle(10_000, 10_000), ruleSets.industrial).parking.stalls).toHaveLength(50_000)
})
