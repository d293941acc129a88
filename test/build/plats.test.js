// The rules on parcels that subdivide made.
import { describe, expect, test } from 'vitest'
import { hardCases } from '../../demo/gallery/cases.js'
import { developPlat, generateCity, platMesh, subdivide, zoningCode } from '../../js/index.js'
import { town } from '../plat/networks.js'
import { rectangle } from '../streets/lands.js'
import { areaOf, faultsOf, useOf } from './oracle.js'
import { HALF_COVERED, ruleSets } from './rule-sets.js'
import { planArea, trianglesOf } from './triangles.js'

const faultsIn = ({ parcels }) =>
  parcels.flatMap((parcel) => faultsOf(parcel).map((fault) => `${parcel.id}: ${fault}`))

describe.each([
  ['a town', subdivide(town(4))],
  ['the hard cases', { parcels: Object.values(hardCases).flatMap((roads) => subdivide(roads).parcels) }],
])('%s', (_, plat) => {
  test.each(Object.entries(ruleSets))('holds every invariant under %s', (_name, rules) => {
    expect(faultsIn(developPlat(plat, { rules }))).toEqual([])
  })

  test('is built on nearly everywhere, and uses what the rules allow', () => {
    const built = developPlat(plat, { rules: HALF_COVERED }).parcels.filter(({ building }) => building)
    const uses = built.map(useOf).sort((a, b) => a - b)
    expect(built.length / plat.parcels.length).toBeGreaterThanOrEqual(0.97)
    expect(uses[uses.length >> 1]).toBeGreaterThanOrEqual(0.85)
  })
})

test.each(Object.keys(zoningCode))('most lots that the zone %s makes can keep its rules', (code) => {
  const boundary = rectangle(50_000, 50_000)
  const plat = developPlat(
    generateCity({
      boundary,
      pattern: 'grid',
      zones: [{ polygon: boundary, code }],
      lotDepth: zoningCode[code].lotDepth,
    }),
  )
  expect(faultsIn(plat)).toEqual([])
  expect(plat.parcels.every(({ zone, building }) => zone === code && (code !== 'park' || !building))).toBe(
    true,
  )
  expect(
    plat.parcels.filter(({ violations }) => violations.length).length / plat.parcels.length,
  ).toBeLessThan(0.2)
})

test("a parcel keeps all of its keys, and a user's own", () => {
  const { parcels } = subdivide(town(2), { zones: [{ polygon: rectangle(9000, 9000), code: 'terrace' }] })
  const { station: _, ...lacking } = parcels[0]
  const given = [...parcels, { ...parcels[0], owner: 'the city' }, { ...lacking, owner: 'the city' }]
  for (const [i, parcel] of developPlat({ parcels: given }).parcels.entries()) {
    const { rules, envelope, setbackScale, frame, building, parking, violations } = parcel
    expect(parcel).toStrictEqual({
      ...given[i],
      rules,
      envelope,
      setbackScale,
      frame,
      building,
      parking,
      violations,
    })
  }
})

test("a town's lots and yards are meshed whole", () => {
  const plat = subdivide(town(5), { lotDepth: 1500 })
  const mesh = platMesh(plat)
  const squareMetres = (rings) => rings.reduce((sum, ring) => sum + areaOf(ring), 0) / 1e4
  const covered = (material) =>
    trianglesOf(mesh, material).reduce((sum, triangle) => sum + Math.abs(planArea([triangle])), 0)
  expect(covered('lot')).toBeCloseTo(squareMetres(plat.parcels.map(({ basePolygon }) => basePolygon)), 0)
  expect(covered('yard')).toBeCloseTo(
    squareMetres(plat.yards.flatMap(({ polygon, holes }) => [polygon, ...holes])),
    0,
  )
  expect(covered('yard')).toBeGreaterThan(1000)
})
