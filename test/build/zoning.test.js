import { describe, expect, test } from 'vitest'
import { developParcel, developPlat, zoningCode } from '../../js/index.js'
import { lotOf, rectangle } from './lots.js'

const lot = rectangle(20, 30)
const platOf = (...zones) => ({
  roads: [],
  warnings: [{ kind: 'older', message: 'from subdivide' }],
  parcels: zones.map((zone, i) => ({ ...lot, id: `p${i}`, ...(zone && { zone }) })),
})

describe('precedence', () => {
  test('is rules, then zone, then override, rule by rule and setback by setback', () => {
    const { parcels } = developPlat(platOf(undefined, 'mews', 'mews', { maxFloors: 7 }), {
      rules: { setbacks: 100, maxFloors: 2, maxFloorAreaRatio: 9 },
      code: JSON.parse('{ "mews": { "setbacks": { "front": 200, "rear": 200 }, "maxFloors": 4 } }'),
      overrides: { p2: { setbacks: { front: 300, side: undefined }, maxFloorAreaRatio: null } },
    })
    expect(
      parcels.map(({ rules }) => [
        ...Object.values(rules.setbacks),
        rules.maxFloors,
        rules.maxFloorAreaRatio,
      ]),
    ).toEqual([
      [100, 100, 100, 2, 9],
      [200, 100, 200, 4, 9],
      [300, 100, 200, 4, null],
      [100, 100, 100, 7, 9],
    ])
  })

  test("lets a user's code replace a built-in zone and keep the others", () => {
    const { parcels } = developPlat(platOf('park', 'terrace'), { code: { park: { maxLotCoverage: 0.1 } } })
    expect(parcels.map(({ rules }) => rules.maxLotCoverage)).toEqual([0.1, zoningCode.terrace.maxLotCoverage])
  })

  test("lets a parcel's resolved rules be pasted on to others", () => {
    const plat = developPlat(platOf('apartments', undefined, 'park'))
    const { rules } = plat.parcels[0]
    const pasted = developPlat(plat, { overrides: { p1: rules, p2: rules } })
    for (const parcel of pasted.parcels) expect(parcel.envelope).toEqual(plat.parcels[0].envelope)
  })
})

test('an override changes its own parcel and nothing else', () => {
  const plat = platOf('detached', 'detached', 'detached')
  const before = developPlat(plat)
  const after = developPlat(plat, { overrides: { p1: { maxLotCoverage: 0.1 } } })
  expect(after.parcels[1].building).not.toEqual(before.parcels[1].building)
  expect([after.parcels[0], after.parcels[2]]).toEqual([before.parcels[0], before.parcels[2]])
  expect(after.roads).toBe(plat.roads)
})

test('an override whose parcel is gone is kept and reported, once', () => {
  const overrides = JSON.parse('{ "p0": { "maxFloors": 1 }, "gone": { "maxFloors": 9 }, "__proto__": {} }')
  const first = developPlat(platOf(undefined), { overrides })
  const again = developPlat(first, { overrides: first.overrides })
  expect(JSON.stringify(again.overrides)).toBe(JSON.stringify(overrides))
  expect(again.warnings.map(({ kind, parcelId }) => parcelId ?? kind)).toEqual(['older', 'gone', '__proto__'])
  expect(developPlat(again)).toEqual(developPlat(platOf(undefined)))
})

test("arguments are left alone, and a parcel's own keys are carried through", () => {
  const parcel = Object.freeze({ ...lot, zone: 'park', sideEdgeId: 'e2', owner: { name: 'the city' } })
  const developed = developParcel(parcel, Object.freeze({ setbacks: 100 }))
  expect(developed).toMatchObject(parcel)
  expect(developed.building).not.toBeNull()
  expect(Object.keys(developParcel(lot)).filter((key) => developParcel(lot)[key] === undefined)).toEqual([])
})

describe('errors name their cause', () => {
  const withRules = (rules) => () => developParcel(lot, rules)
  const withOptions = (options) => () => developPlat(platOf('detached'), options)
  const withParcel = (change) => () => developParcel({ ...lot, id: 'p', ...change })
  const bowtie = lotOf(
    'p',
    [
      [0, 0],
      [20, 0],
      [0, 30],
      [25, 35],
    ],
    'fsrs',
  )

  test.each([
    [
      RangeError,
      'rules.setbacks.side must be a number from 0 to 1000000000, but is -1',
      withRules({ setbacks: { side: -1 } }),
    ],
    [
      RangeError,
      'rules.maxLotCoverage must be a number from 0 to 1, but is 1.5',
      withRules({ maxLotCoverage: 1.5 }),
    ],
    [RangeError, 'rules.maxFloors must be a whole number', withRules({ maxFloors: 2.5 })],
    [RangeError, 'rules.parkingMinimum', withRules({ parkingMinimum: NaN })],
    [TypeError, 'rules has no "maxCoverage"; did you mean "maxLotCoverage"?', withRules({ maxCoverage: 1 })],
    [
      TypeError,
      'rules.setbacks has no "fornt"; did you mean "front"?',
      withRules({ setbacks: { fornt: 1 } }),
    ],
    [
      RangeError,
      'parcel "p0": zone is "detatched", which is not in the zoning code; did you mean "detached"?',
      () => developPlat(platOf('detatched')),
    ],
    [RangeError, 'zone is "constructor"', () => developPlat(platOf('constructor'))],
    [RangeError, 'code["unused"].floorHeight', withOptions({ code: { unused: { floorHeight: 3 } } })],
    [TypeError, 'code must be a plain object', withOptions({ code: new Map() })],
    [RangeError, 'overrides["gone"].setbacks', withOptions({ overrides: { gone: { setbacks: -5 } } })],
    [TypeError, 'overrides["p0"].lotWidth would move', withOptions({ overrides: { p0: { lotWidth: 900 } } })],
    [TypeError, 'overrides must be a plain object', withOptions({ overrides: new Map() })],
    [TypeError, 'did you mean "overrides"?', withOptions({ override: {} })],
    [TypeError, 'plat must be', () => developPlat([lot])],
    [TypeError, 'a parcel must be', () => developPlat({ parcels: [null] })],
    [TypeError, "a parcel's id must be a string", withParcel({ id: 1 })],
    [
      TypeError,
      'parcel "p": edgeKinds must be an array with a kind for each of the 4 edges',
      withParcel({ edgeKinds: undefined }),
    ],
    [
      RangeError,
      'parcel "p": edgeKinds[2] must be one of',
      withParcel({ edgeKinds: ['front', 'side', 'back', 'side'] }),
    ],
    [
      RangeError,
      'parcel "p": edgeKinds has no "front"',
      withParcel({ edgeKinds: ['street', 'side', 'rear', 'side'] }),
    ],
    [
      RangeError,
      'parcel "p": basePolygon[1]',
      withParcel({ basePolygon: lot.basePolygon.with(1, [NaN, 0]) }),
    ],
    [
      RangeError,
      'parcel "p": basePolygon must run counter-clockwise',
      withParcel({ basePolygon: lot.basePolygon.toReversed() }),
    ],
    [RangeError, 'parcel "p": basePolygon crosses itself', withParcel(bowtie)],
    [RangeError, 'more than 10 km across', withParcel(rectangle(10_001, 30))],
    [TypeError, '3 to 5000 points', withParcel({ basePolygon: new Array(5001) })],
  ])('%#', (Kind, message, call) => {
    expect(call).toThrow(Kind)
    expect(call).toThrow(message)
    expect(developParcel(lot).building.floors).toBeGreaterThan(0)
  })
})
