import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  extractBlocks,
  readIds,
  subdivide,
  subdivideBlock,
  subdivideBuffers,
  subdivideRoadFrontage,
} from '../../js/index.js'
import { LivePlat } from '../../js/plat/live-plat.js'
import { randomOf } from '../streets/lands.js'
import { countryside, town } from './networks.js'
import { audit, meet, polygonOf, shrunk } from './oracle.js'

const settings = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 30) }

const spread = (least, most) =>
  fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((n) => least + ((most - least) * n) / 1e6)
const anywhere = fc.tuple(spread(0, 15_000), spread(0, 15_000))
const onGrid = fc.tuple(fc.nat(5), fc.nat(5)).map(([x, z]) => [1200 * x, 2400 * z])

function networks(point, bulge, width) {
  const road = fc
    .record({
      stops: fc.array(fc.tuple(point, fc.oneof(fc.constant(0), fc.constant(0), bulge)), {
        minLength: 2,
        maxLength: 4,
      }),
      width,
      kind: fc.constantFrom(
        {},
        {},
        {},
        {},
        { class: 'arterial' },
        { class: 'freeway' },
        { level: 1 },
        { level: -1 },
      ),
    })
    .map(({ stops, kind, ...rest }) => ({
      points: stops.map(([at]) => at),
      bulges: stops.slice(1).map(([, b]) => b),
      ...rest,
      ...kind,
    }))
  return fc.array(road, { minLength: 1, maxLength: 5 })
}

const free = networks(anywhere, spread(-1.1, 1.1), spread(400, 2500))
const snapped = networks(onGrid, fc.constantFrom(1, -1, Math.SQRT2 - 1), fc.constantFrom(1200, 1200, 2400))
const either = fc.oneof(free, snapped)
const triangle = fc.tuple(anywhere, anywhere, anywhere)
const zones = fc.array(
  fc.record({ polygon: triangle, code: fc.constantFrom('terrace', 'industrial', { lotDepth: 1500 }) }),
  { maxLength: 2 },
)
const byId = (parcels) => parcels.toSorted((a, b) => (a.id < b.id ? -1 : 1))

test.each([
  ['random lines and arcs', free],
  ['networks on a coarse grid', snapped],
])('%s pass the audit', (_, arbitrary) => {
  const options = fc.constantFrom(
    {},
    {},
    { lotWidth: [2000, 4000], lotDepth: 6000 },
    { wedgeReach: 750, minLotArea: 3e5, alignment: false },
  )
  fc.assert(
    fc.property(arbitrary, options, (roads, given) => {
      const { faults, coverage } = audit(subdivide(roads, given), given)
      expect(faults).toEqual([])
      if (!given.lotDepth) expect(coverage).toBeGreaterThan(0.97)
    }),
    settings,
  )
})

test('parcels keep inside the boundary and outside obstacles, whatever the zones', () => {
  const world = [
    [-1e5, -1e5],
    [1e5, -1e5],
    [1e5, 1e5],
    [-1e5, 1e5],
  ]
  const boundary = [
    [-3000, 2000],
    [9000, 4000],
    [17_000, -2000],
    [14_000, 16_000],
    [0, 13_000],
  ]
  fc.assert(
    fc.property(either, fc.array(triangle, { maxLength: 2 }), zones, (roads, obstacles, zoning) => {
      const plat = subdivide(roads, { boundary, obstacles, zones: zoning })
      expect(audit(plat, { minLotArea: 0 }).faults).toEqual([])
      const forbidden = [
        { polygon: world, holes: [boundary] },
        ...obstacles.map((polygon) => ({ polygon })),
      ].map((area) => shrunk(polygonOf(area)))
      const trespassers = plat.parcels.filter(({ basePolygon }) =>
        forbidden.some((area) => meet(area, shrunk(polygonOf({ polygon: basePolygon })))),
      )
      expect(trespassers).toEqual([])
    }),
    settings,
  )
})

test('the stages, the buffers and any order of the roads give the same parcels', () => {
  fc.assert(
    fc.property(either, zones, (unnamed, zoning) => {
      const options = { zones: zoning }
      const plat = subdivide(unnamed, options)
      expect(JSON.parse(JSON.stringify(plat))).toStrictEqual(plat)
      expect({ ...subdivide(plat.roads.toReversed(), options), roads: plat.roads }).toEqual(plat)

      const blocks = JSON.parse(JSON.stringify(extractBlocks(unnamed, options)))
      const inBlocks = blocks.map((block) => subdivideBlock(block, options))
      const open = subdivideRoadFrontage(unnamed, options)
      expect(blocks).toEqual(plat.blocks)
      expect([...inBlocks.flatMap(({ parcels }) => parcels), ...open.parcels]).toEqual(plat.parcels)
      expect(inBlocks.flatMap(({ yards }) => yards)).toEqual(plat.yards)
      expect([
        ...blocks.flatMap((block) => block.frontageEdgeIds),
        ...open.frontageEdges.map(({ id }) => id),
      ]).toEqual(plat.frontageEdges.map(({ id }) => id))

      const buffers = subdivideBuffers(unnamed, options)
      const moved = structuredClone(buffers, { transfer: [buffers.buffer] })
      expect(readIds(moved.parcelIds)).toEqual(plat.parcels.map(({ id }) => id))
      expect([...moved.parcelPoints]).toEqual(plat.parcels.flatMap(({ basePolygon }) => basePolygon.flat()))
    }),
    settings,
  )
})

test('a live plat equals a fresh run after every edit', () => {
  fc.assert(
    fc.property(either, zones, (unnamed, zoning) => {
      const live = new LivePlat()
      const { roads } = subdivide(unnamed)
      const edits = [
        ...roads.map((road) => () => live.edit({ add: [road] })),
        () => live.setZones(zoning),
        ...roads.map(
          ({ id }) =>
            () =>
              live.edit({ remove: [id] }),
        ),
      ]
      for (const edit of edits) {
        edit()
        expect(byId(live.parcelsNear([-1e9, -1e9, 1e9, 1e9]))).toEqual(byId(live.plat.parcels))
      }
    }),
    settings,
  )
})

test('a live plat follows a change of block or frontage to a distant village', () => {
  const corners = [
    [0, 0],
    [600_000, 0],
    [600_000, 300_000],
    [0, 300_000],
  ]
  const village = {
    id: 'village',
    points: [
      [590_000, 5000],
      [560_000, 9000],
    ],
  }
  const stem = {
    id: 'stem',
    points: [
      [9000, 0],
      [9000, 9000],
    ],
  }
  const live = new LivePlat()
  const edits = [
    { add: [{ id: 'bay', points: corners }, village] },
    { add: [stem] },
    { add: [{ id: 'dam', points: [corners[0], corners[3]] }] },
    { remove: ['dam', 'stem'] },
  ]
  for (const edit of edits) {
    live.edit(edit)
    expect(byId(live.parcelsNear([-1e9, -1e9, 1e9, 1e9]))).toEqual(byId(live.plat.parcels))
  }
})

test('a corner whose other arm is too far from an edit to be looked at claims only its own land', () => {
  // Each step has a corner, and a slight bend just after it.
  const step = [[0, 1286], [-3420, 10_683], [26_580, 10_683]] // prettier-ignore
  const points = Array.from({ length: 12 }, (_, i) =>
    step.map(([x, z]) => [x + 26_580 * i, z + 10_683 * i]),
  ).flat()
  const live = new LivePlat()
  live.edit({ add: [{ id: 'stairs', points }] })
  for (const [x, z] of points.filter((_, i) => i % 3 === 2)) {
    live.edit({ add: [{ points: [[x, z], [x + 5000, z - 5000]] }] }) // prettier-ignore
    expect(byId(live.parcelsNear([-1e9, -1e9, 1e9, 1e9]))).toEqual(byId(live.plat.parcels))
  }
})

const highway = {
  id: 'highway',
  points: Array.from({ length: 26 }, (_, i) => [20_000 * i, i < 12 ? 7000 * i : 84_000 + 9000 * Math.sin(i)]),
}

test.each([
  ['a town', town(12)],
  ['the countryside', countryside(40)],
  ['a 5 km road', [highway]],
])('one more street in %s leaves every parcel over 150 m away as it was', (_, roads) => {
  const random = randomOf(3)
  const shapes = (plat) =>
    new Map(plat.parcels.map(({ id, basePolygon }) => [`${id} ${basePolygon.join(' ')}`, basePolygon]))
  const before = shapes(subdivide(roads))
  for (let i = 0; i < 10; i++) {
    const { points } = roads[Math.floor(random(0, roads.length))]
    const [x, z] = points[Math.floor(random(0, points.length))]
    const street = [
      [x, z],
      [x + random(-15_000, 15_000), z + random(-15_000, 15_000)],
    ]
    const after = shapes(subdivide([...roads, { points: street }]))
    const differing = [
      ...[...before].filter(([key]) => !after.has(key)),
      ...[...after].filter(([key]) => !before.has(key)),
    ]
    expect(differing.length).toBeGreaterThan(0)
    const line = polygonOf({ polygon: [...street, street[1]] }).getExteriorRing()
    expect(differing.filter(([, polygon]) => !meet(line, polygonOf({ polygon }), 15_000))).toEqual([])
  }
})
