// What the lots look like, on networks simple enough to know the answer.
import { describe, expect, test } from 'vitest'
import { hardCases } from '../../demo/gallery/cases.js'
import { parcelAt, pointAlong, subdivide } from '../../js/index.js'
import { rectangle } from '../streets/lands.js'
import { audit } from './oracle.js'

const street = (length, more) => ({
  id: 'a',
  points: [
    [0, 0],
    [length, 0],
  ],
  ...more,
})
const extent = ({ basePolygon }, axis) =>
  [Math.min, Math.max].map((pick) => pick(...basePolygon.map((point) => point[axis])))
const size = (parcel, axis) => extent(parcel, axis)[1] - extent(parcel, axis)[0]
const wedges = (plat) => plat.parcels.filter((parcel) => parcel.subdivisionMode === 'junction')
const inBlocks = (plat) => plat.parcels.filter((parcel) => parcel.blockId !== null)
/** The lots that are clear of the ends. */
const alongStreet = (plat, length) =>
  plat.parcels.filter((parcel) => extent(parcel, 0)[0] > 4999 && extent(parcel, 0)[1] < length - 4999)

describe('a straight street', () => {
  test('has rectangles on both sides, with their lines on the alignment grid', () => {
    const plat = subdivide([street(50_000)])
    const lots = alongStreet(plat, 50_000)
    expect(lots.reduce((sum, lot) => sum + lot.area, 0)).toBeCloseTo(2 * 40_000 * 3000)
    expect(new Set(lots.map((lot) => Math.round(size(lot, 0))))).toEqual(new Set([1000, 2000]))
    for (const lot of lots) {
      expect(lot).toMatchObject({
        edgeKinds: ['front', 'side', 'rear', 'side'],
        blockId: null,
        subdivisionMode: 'road-facing',
      })
      expect(lot.station).toBeCloseTo(extent(lot, 0)[0] + size(lot, 0) / 2)
      const { side } = plat.frontageEdges.find(({ id }) => id === lot.frontageEdgeId)
      expect(extent(lot, 1)).toEqual(side === 'left' ? [600, 3600] : [-3600, -600])
      expect(
        parcelAt(
          plat,
          pointAlong(plat.roads[0], lot.station, { offset: side === 'left' ? 700 : -700 }).point,
        ),
      ).toBe(lot)
    }
    expect(plat.frontageEdges).toHaveLength(2)
  })

  test('without alignment, or with a small tolerance, has seeded widths within lotWidth', () => {
    const widths = (options) =>
      alongStreet(subdivide([street(50_000)], { lotWidth: [900, 1700], ...options }), 50_000).map((lot) =>
        size(lot, 0),
      )
    for (const alignment of [false, { tolerance: 50 }]) {
      expect(new Set(widths({ alignment })).size).toBeGreaterThan(30)
      expect(widths({ alignment }).filter((width) => width < 899.9 || width > 1700.1)).toEqual([])
    }
    expect(widths({ seed: 'another' })).not.toEqual(widths({}))
  })

  test('takes its width from a bundle', () => {
    const bundle = [
      { kind: 'sidewalk', width: 200 },
      { kind: 'lane', width: 700 },
    ]
    expect(Math.abs(alongStreet(subdivide([street(20_000, { bundle })]), 20_000)[0].basePolygon[0][1])).toBe(
      450,
    )
  })

  test('runs its lots up to an obstacle, and has none inside it', () => {
    const plat = subdivide([street(20_000)], {
      obstacles: [rectangle(10_000, 5000, 0, 2600), rectangle(5000, 9000, 15_000, -4000)],
    })
    expect(extent(parcelAt(plat, [4500, 1000]), 1)).toEqual([600, 2600])
    expect(extent(parcelAt(plat, [14_900, -1000]), 0)[1]).toBeCloseTo(15_000)
    expect(parcelAt(plat, [17_000, 1000])).toBeUndefined()
  })

  test('changes lot size, and has a lot line, where the zone changes; the later zone wins', () => {
    const zones = [
      { polygon: rectangle(20_000, 1000, 10_300, 600), code: 'wide' },
      { polygon: rectangle(9000, 9000, 25_000, 0), code: { lotWidth: 500, lotDepth: 1200 } },
    ]
    const plat = subdivide([street(40_000)], {
      zones,
      code: { wide: { lotWidth: [3000, 5000], lotDepth: 6000 } },
    })
    const first = parcelAt(plat, [10_400, 700])
    expect([first.zone, extent(first, 0)[0], size(first, 1)]).toEqual(['wide', expect.closeTo(10_300), 6000])
    expect(size(first, 0)).toBeGreaterThanOrEqual(3000)
    expect(parcelAt(plat, [28_100, 700])).toMatchObject({
      zone: zones[1].code,
      area: expect.closeTo(500 * 1200),
    })
    expect(parcelAt(plat, [20_000, -700])).not.toHaveProperty('zone')
  })
})

describe('a corner', () => {
  test('gets a rectangular lot that fronts the more important street, and trims both edges', () => {
    const plat = subdivide(hardCases['mid-span-tee'])
    const edge = (id) => plat.frontageEdges.find((one) => one.id === id)
    for (const wedge of wedges(plat)) {
      expect(wedge.edgeKinds.toSorted()).toEqual(['front', 'rear', 'side', 'street'])
      const [front, side] = [edge(wedge.frontageEdgeId), edge(wedge.sideEdgeId)]
      expect([front.roadId, side.roadId]).toEqual(['r0', 'r1'])
      expect([front, side].map(({ trimStart, trimEnd }) => trimStart + trimEnd)).toEqual([
        expect.closeTo(size(wedge, 0)),
        expect.closeTo(3000),
      ])
    }
    expect(plat.junctions).toEqual([
      {
        id: expect.any(String),
        position: [1300, 0],
        kind: 'mid-span',
        roadIds: expect.arrayContaining(['r0', 'r1']),
        tight: false,
      },
    ])
  })

  test('is no larger than wedgeReach, unless minLotArea needs it', () => {
    const sides = (options) =>
      wedges(subdivide(hardCases.cross, options)).map((wedge) => Math.round(size(wedge, 0) / 10))
    expect(sides({ wedgeReach: 750, minLotArea: 5e5 })).toEqual([75, 75, 75, 75])
    expect(sides({ wedgeReach: 750 })).toEqual([100, 100, 100, 100])
  })

  test('is tight below 15°', () => {
    expect(subdivide(hardCases['tight-12']).junctions).toMatchObject([{ kind: 'endpoint', tight: true }])
    expect(subdivide(hardCases['tight-30']).junctions).toMatchObject([{ kind: 'endpoint', tight: false }])
  })
})

describe('a block', () => {
  const block = (width, depth) => subdivide([{ points: [...rectangle(width + 1200, depth + 1200), [0, 0]] }])

  test('that is one lot deep has lots right through it', () => {
    const lots = inBlocks(block(15_000, 2600))
    expect(lots.length).toBeGreaterThan(6)
    for (const lot of lots)
      expect([size(lot, 1), lot.basePolygon.length, typeof lot.sideEdgeId]).toEqual([2600, 4, 'string'])
  })

  test('absorbs a ribbon of yard, but not a real one', () => {
    expect(block(20_000, 7000).yards).toEqual([])
    const { yards, blocks } = block(20_000, 7400)
    expect(yards).toMatchObject([{ blockId: blocks[0].id, holes: [] }])
    expect([
      size({ basePolygon: yards[0].polygon }, 1),
      yards[0].polygon.length,
      blocks[0].polygon.length,
    ]).toEqual([expect.closeTo(1400), 4, 4])
  })

  test('that is a median is all yard, and one that is an island has one lot', () => {
    expect(inBlocks(block(30_000, 900))).toEqual([])
    expect(block(30_000, 900).yards).toHaveLength(1)
    expect(inBlocks(subdivide(hardCases.roundabout))).toHaveLength(1)
  })

  test('inside a circle keeps its lots 50 cm from the centre', () => {
    const nearest = inBlocks(subdivide(hardCases['block-round'])).map((lot) =>
      Math.min(...lot.basePolygon.map((point) => Math.hypot(...point))),
    )
    expect(nearest.map(Math.round)).toEqual(Array.from({ length: Math.max(nearest.length, 3) }, () => 50))
  })
})

test('rear lines round a cul-de-sac are a few straight edges', () => {
  const rearEdges = subdivide([street(5000)]).parcels.map(
    ({ edgeKinds }) => edgeKinds.filter((kind) => kind !== 'front').length - 2,
  )
  expect(Math.max(...rearEdges)).toBeLessThanOrEqual(2)
})

test.each([
  [
    'a street that rounding bends at each 40 m',
    [
      {
        points: [
          [0, 0],
          [-15_470.3, 12_677.9],
        ],
      },
    ],
  ],
  [
    'a traffic circle tighter than it is wide',
    [
      {
        class: 'arterial',
        points: Array.from({ length: 51 }, (_, i) =>
          [Math.cos, Math.sin].map((part) => Math.round(500 * part((i * Math.PI) / 25))),
        ),
      },
    ],
  ],
  [
    'a road of no length',
    [
      {
        points: [
          [5, 5],
          [5, 5],
        ],
      },
    ],
  ],
  ['a path 10 cm wide', [street(9000, { width: 10 })]],
])('%s is surrounded by sound lots', (_, roads) => {
  const plat = subdivide(roads)
  expect(plat.parcels.length).toBeGreaterThan(2)
  expect(plat.blocks).toEqual([])
  expect(audit(plat)).toEqual({ faults: [], coverage: 1 })
})

test.each([
  ['a corner', rectangle(20_000, 20_000), rectangle(400, 400, 2200, 1000), [1000, 2500]],
  ['land one lot deep', rectangle(30_000, 4200), rectangle(400, 400, 15_200, 1000), [16_500, 2000]],
])('a small obstacle in %s costs only the land behind it', (_, corners, obstacle, beside) => {
  const options = { obstacles: [obstacle] }
  const roads = [{ points: [...corners, corners[0]] }]
  const [clear, plat] = [subdivide(roads), subdivide(roads, options)]
  const area = ({ parcels }) => parcels.reduce((sum, parcel) => sum + parcel.area, 0)
  expect(audit(plat, options).faults).toEqual([])
  expect(area(clear) - area(plat)).toBeLessThan(400 * 1500)
  expect(parcelAt(plat, beside)).toBeDefined()
})
