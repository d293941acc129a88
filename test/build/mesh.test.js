import { describe, expect, test } from 'vitest'
import {
  developParcel,
  developPlat,
  elevationAt,
  generateTerrain,
  platMesh,
  pointAlong,
  zoningCode,
} from '../../js/index.js'
import { randomOf } from '../streets/lands.js'
import { awkwardLots, lotOf } from './lots.js'
import { areaOf } from './oracle.js'
import { dot, facesAcross, isClosed, planArea, plumb, rimLength, trianglesOf, volumeOf } from './triangles.js'

const platOf = (parts) => ({ roads: [], parcels: [], yards: [], ...parts })
const square = (x, z, side) => [
  [x, z],
  [x + side, z],
  [x + side, z + side],
  [x, z + side],
]
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1])
const terrain = generateTerrain({
  columns: 24,
  cellSize: 1300,
  origin: [-15_000, -15_000],
  relief: 4000,
  hillSize: 5000,
})
const bundle = Object.entries({
  sidewalk: 200,
  bike: 150,
  lane: 700,
  rail: 300,
  parking: 250,
  verge: 400,
}).map(([kind, width]) => ({ kind, width }))

const district = developPlat(
  platOf({
    roads: [
      {
        points: [
          [-12_000, 0],
          [9000, 0],
          [11_000, -9000],
        ],
      },
      {
        points: [
          [0, 0],
          [0, -4000],
          [-9000, -11_000],
        ],
        bulges: [0, -0.4],
        bundle,
      },
    ],
    parcels: Object.keys(zoningCode).map((zone, i) => {
      const x = 30 * i - 120
      return {
        ...lotOf(
          zone,
          [
            [x, 6],
            [x + 30, 6],
            [x + 30, 50],
            [x, 46],
          ],
          'fsrs',
        ),
        zone,
      }
    }),
    yards: [{ polygon: square(1500, -7000, 6000), holes: [square(2000, -6000, 1000).reverse()] }],
    obstacles: [{ polygon: square(5000, -5000, 2000), holes: [] }],
  }),
)

describe('buildings', () => {
  test.each([{ maxLotCoverage: 0.7 }, { setbacks: 150 }, {}])(
    'are closed and face outward under %j',
    (rules) => {
      for (const lot of awkwardLots(4, 8)) {
        const parcel = developParcel(lot, rules)
        const mesh = platMesh(platOf({ parcels: [parcel] }))
        const { footprint = [], height = 0 } = parcel.building ?? {}
        const solid = trianglesOf(mesh, 'wall', 'roof')
        expect(isClosed(solid)).toBe(true)
        expect(volumeOf(solid)).toBeCloseTo((areaOf(footprint) * height) / 1e6, 1)
        expect(
          solid.filter(({ facing, normal }) => !(dot(facing, normal) > 0.999 * Math.hypot(...facing) - 1e-4)),
        ).toEqual([])
        expect(planArea(trianglesOf(mesh, 'lot'))).toBeCloseTo(areaOf(lot.basePolygon) / 1e4, 2)
      }
    },
  )

  test('reach below the ground and rise their full height above it', () => {
    const solids = trianglesOf(platMesh(district, { terrain }), 'wall', 'roof')
    const built = district.parcels.filter(({ building }) => building)
    expect(built).toHaveLength(6)
    for (const { id, building } of built) {
      const solid = solids.filter((triangle) => triangle.id === id)
      const heights = solid.flatMap(({ points }) => points.map((point) => point[1]))
      const ground = building.footprint.flatMap((a, i, ring) =>
        Array.from({ length: 20 }, (_, k) =>
          elevationAt(
            terrain,
            a.map((at, axis) => at + ((ring.at(i - 1)[axis] - at) * k) / 20),
          ),
        ),
      )
      expect(isClosed(solid)).toBe(true)
      expect(Math.min(...heights)).toBeLessThan(Math.min(...ground) + 0.01)
      expect(Math.max(...heights)).toBeGreaterThan(Math.max(...ground) + building.height - 0.01)
    }
  })
})

test('a building on a level terrain is just its own height', () => {
  const level = { ...terrain, heights: terrain.heights.map(() => 700) }
  const [parcel] = district.parcels
  const roofs = trianglesOf(platMesh(platOf({ parcels: [parcel] }), { terrain: level }), 'roof')
  expect(roofs[0].points[0][1]).toBeCloseTo(700 + parcel.building.height, 2)
})

describe('roads', () => {
  const topAt = (roads, point, options) => plumb(trianglesOf(platMesh(platOf({ roads }), options)), point)[0]

  test('have their strips from left to right', () => {
    const roads = [
      {
        points: [
          [0, 0],
          [0, 9000],
        ],
        bundle,
      },
    ]
    const across = [-1001, -900, -700, 0, 200, 500, 900, 1001].map((x) => topAt(roads, [x, 3000])?.material)
    expect(across).toEqual([undefined, ...bundle.map(({ kind }) => kind), undefined])
  })

  test('cover their corridors: bends, tight arcs, round ends and a road of no length', () => {
    const random = randomOf(1)
    const roads = [
      {
        points: [
          [0, 0],
          [3000, 0],
          [3000, 0],
          [500, 900],
        ],
      },
      {
        points: [
          [-3000, 0],
          [-3000, 600],
        ],
        bulges: [1],
      },
      {
        points: [
          [0, -3000],
          [0, -3000],
        ],
      },
    ]
    const centres = [
      ...Array.from({ length: 300 }, (_, i) => [
        [10 * i, 0],
        [3000 - (25 * i) / 3, 3 * i],
      ]).flat(),
      ...Array.from({ length: 100 }, (_, i) => [
        -3000 + 300 * Math.sin(i / 31.6),
        300 - 300 * Math.cos(i / 31.6),
      ]),
      [0, -3000],
    ]
    const triangles = trianglesOf(platMesh(platOf({ roads })))
    for (let i = 0; i < 3000; i++) {
      const [x, z] = [random(-4000, 4000), random(-4000, 2000)]
      const away = Math.min(...centres.map((centre) => distance(centre, [x, z])))
      if (Math.abs(away - 600) > 15) expect(plumb(triangles, [x, z]).length > 0).toBe(away < 600)
    }
  })

  test.each([
    ['level ground', undefined, 0],
    ['hills', terrain, 0],
    ['the edge of a terrain', generateTerrain({ columns: 4, origin: [0, -1000], relief: 500 }), 0],
    ['a bridge', terrain, 1],
  ])('close every step down from a strip with a face that looks out, on %s', (_, hills, level) => {
    const strips = [['sidewalk', 300], ['bike', 200], ['lane', 600], ['bike', 200], ['sidewalk', 300]] // prettier-ignore
    const points = [[-4000, -900], [5000, 1100], [8000, 6000]] // prettier-ignore
    const road = { points, bulges: [0, 0.3], level, bundle: strips.map(([kind, width]) => ({ kind, width })) }
    const triangles = trianglesOf(platMesh(platOf({ roads: [road] }), { terrain: hills }))
    const random = randomOf(4)
    for (let i = 0; i < 60; i++) {
      // Across the round start, the line or the arc, but clear of the inside of the bend.
      const [station, side] = [[0, random(0, 8000), random(11_000, 15_000)][i % 3], i % 2 ? 1 : -1]
      const { point, direction } = pointAlong(road, station)
      const angle = Math.atan2(direction[1], direction[0]) + side * (station ? Math.PI / 2 : random(1.7, 3))
      const out = (reach) => [point[0] + reach * Math.cos(angle), point[1] + reach * Math.sin(angle)]
      for (const [edge, material] of [
        [300, 'lane'],
        [500, 'bike'],
        [800, 'sidewalk'],
      ]) {
        // prettier-ignore
        const [face, ...others] = facesAcross(triangles, out(edge + 20), out(edge - 20))
        const inside = plumb(triangles, out(edge + 20 - face.along - 0.05))[0]
        const outside = plumb(triangles, out(edge + 20 - face.along + 0.05))[0]
        expect([face.material, inside.material, others]).toEqual([material, material, []])
        expect(Math.abs(face.top - inside.height)).toBeLessThan(0.6)
        expect(face.bottom).toBeLessThan(outside?.height ?? inside.height - 10)
      }
    }
  })

  test('run their lanes through the sidewalks at a junction', () => {
    expect(
      [
        [0, -500],
        [0, 0],
        [3000, -500],
      ].map((point) => topAt(district.roads, point).material),
    ).toEqual(['lane', 'lane', 'sidewalk'])
  })

  test('run straight as bridges, and are not drawn as tunnels', () => {
    const valley = {
      columns: 3,
      rows: 2,
      cellSize: 10_000,
      origin: [0, -5000],
      heights: Float32Array.of(2000, 0, 4000, 2000, 0, 4000),
    }
    const road = {
      points: [
        [0, 0],
        [5000, 0],
        [20_000, 0],
      ],
    }
    const heightAt = (level, x) => topAt([{ ...road, level }], [x, 100], { terrain: valley })?.height
    for (const x of [5000, 10_000, 15_000]) expect(heightAt(1, x) - (2000 + x / 10)).toBeCloseTo(46, 1)
    expect(heightAt(0, 10_000)).toBeCloseTo(22, 1)
    expect(heightAt(-1, 10_000)).toBeUndefined()
  })

  test('pass over a road as bridges, but join one flush at their ends', () => {
    const roads = [0, 9000].map((z) => ({
      points: [
        [-5000, z],
        [5000, z],
      ],
    }))
    roads.push({
      points: [
        [0, 0],
        [0, 18_000],
      ],
      level: 1,
    })
    expect(
      [
        [500, 9000],
        [500, 300],
        [400, -300],
      ].map((point) => topAt(roads, point).material),
    ).toEqual(['sidewalk', 'lane', 'lane'])
  })
})

describe('surfaces', () => {
  const flat = platMesh(district)
  const draped = platMesh(district, { terrain, ground: true })

  test('have the same plan on a terrain, or hanging off one, as on level ground', () => {
    const small = generateTerrain({ columns: 3, cellSize: 2000, origin: [-1000, -1000] })
    expect(planArea(trianglesOf(flat, 'yard'))).toBeCloseTo(3500)
    expect(planArea(trianglesOf(draped, 'ground'))).toBeCloseTo((23 * 13) ** 2, 1)
    for (const mesh of [draped, platMesh(district, { terrain: small })])
      for (const { material } of flat.groups)
        expect(planArea(trianglesOf(mesh, material))).toBeCloseTo(planArea(trianglesOf(flat, material)), 1)
  })

  test('are never buried, never float, and never share a height with another material', () => {
    const random = randomOf(2)
    const surfaces = trianglesOf(draped).filter(({ material }) => material !== 'wall' && material !== 'roof')
    const seen = new Set()
    expect(surfaces.filter(({ facing }) => facing[1] < -1e-4)).toEqual([])
    for (let i = 0; i < 4000; i++) {
      const point = [random(-12_000, 12_000), random(-8000, 5000)]
      const hits = plumb(surfaces, point)
      const ground = hits.at(-1)
      expect(ground.material).toBe('ground')
      expect(ground.height).toBeGreaterThan(elevationAt(terrain, point) - 0.05)
      expect(hits[0].height - ground.height).toBeLessThan(24.05)
      expect(
        hits.some(
          (hit, k) => k && hit.material !== hits[k - 1].material && hits[k - 1].height - hit.height < 1.45,
        ),
      ).toBe(false)
      seen.add(hits[0].material)
    }
    expect(seen.size).toBe(draped.groups.length - 2)
  })
})

describe.each([
  ['rough', terrain],
  ['gentle', generateTerrain({ columns: 61, cellSize: 500, origin: [-15_000, -15_000], relief: 1500 })],
])('on %s ground', (_, hills) => {
  test('a lot has no crack, and few vertices beyond those of its cells and its outline', () => {
    for (const lot of awkwardLots(6, 3)) {
      const [x, z] = lot.basePolygon[0]
      const basePolygon = lot.basePolygon.map((point) => [point[0] - x, point[1] - z])
      const mesh = platMesh(platOf({ parcels: [{ ...lot, basePolygon }] }), { terrain: hills })
      const triangles = trianglesOf(mesh)
      const perimeter = basePolygon.reduce((sum, a, i, ring) => sum + distance(a, ring.at(i - 1)), 0)
      expect(planArea(triangles)).toBeCloseTo(areaOf(basePolygon) / 1e4, 2)
      expect(rimLength(triangles)).toBeCloseTo(perimeter / 100, 2)
      expect(mesh.groups[0].parcels.length).toBeLessThan(
        basePolygon.length + areaOf(basePolygon) / hills.cellSize ** 2 + (3 * perimeter) / hills.cellSize + 4,
      )
    }
  })
})

describe('holes that touch', () => {
  const diamond = (x, z) => [[x + 1, z], [x + 2, z + 1], [x + 1, z + 2], [x, z + 1]] // prettier-ignore
  const GRID = [0, 2, 4].flatMap((x) => [0, 2, 4].map((z) => [x, z]))

  test.each([
    ['each other', square(-1, -1, 8)],
    ['each other and the outline', square(0, 0, 6)],
  ])('%s are left open, on level ground and on hills', (_, outline) => {
    const random = randomOf(3)
    for (let round = 0; round < 120; round++) {
      const angle = round % 2 && random(0, 7)
      const [c, s] = [650 * Math.cos(angle), 650 * Math.sin(angle)]
      const placed = (ring) => ring.map(([x, z]) => [c * x - s * z, s * x + c * z])
      const holes = GRID.filter(() => random(0, 1) < 0.5).map(([x, z]) => placed(diamond(x, z)))
      const plat = platOf({ obstacles: [{ polygon: placed(outline), holes }] })
      for (const options of [{}, { terrain }]) {
        const triangles = trianglesOf(platMesh(plat, options))
        const covered = triangles.reduce((sum, { facing }) => sum + Math.abs(facing[1]), 0)
        expect(covered).toBeCloseTo((areaOf(outline) - 2 * holes.length) * 6.5 ** 2, 2)
      }
    }
  })
})

test('stalls are paved whole, with a line 12 cm wide between two and 6 cm wide at the end of a row', () => {
  const { parking, ...parcel } = district.parcels.find(({ id }) => id === 'commercial')
  const stalls = { ...parking, driveway: square(0, -900, 100), aisles: [] }
  const mesh = platMesh(platOf({ parcels: [{ ...parcel, parking: stalls }] }))
  expect(parking.stalls.length).toBeGreaterThan(5)
  expect(planArea(trianglesOf(mesh, 'paving'))).toBeCloseTo(1 + parking.stalls.length * 2.5 * 5, 2)
  expect(planArea(trianglesOf(mesh, 'marking'))).toBeCloseTo(parking.stalls.length * 0.12 * 5, 2)
  expect(trianglesOf(mesh, 'marking').length).toBeLessThan(3 * parking.stalls.length)
})

test('a mesh of many batches keeps each triangle with its own parcel', () => {
  const parcels = Array.from({ length: 3000 }, (_, i) => ({
    id: `${i}`,
    basePolygon: square(100 * i, 0, 100),
  }))
  const triangles = trianglesOf(platMesh(platOf({ parcels })))
  expect(triangles.map(({ points }) => Math.round(Math.min(...points.map(([x]) => x)) / 100))).toEqual(
    parcels.flatMap((_, i) => [i, i]),
  )
  expect(triangles.map(({ id }) => id)).toEqual(parcels.flatMap(({ id }) => [id, id]))
})

test('roads of over 40 million triangles are refused', () => {
  const points = Array.from({ length: 20 }, (_, i) => [(i % 2) * 1e10, 0])
  expect(() => platMesh(platOf({ roads: [{ points }] }))).toThrow('over 40 million triangles')
})

test('a ground or a yard of over 40 million triangles is refused, and a tile of it is not', () => {
  const wide = {
    columns: 4600,
    rows: 4600,
    cellSize: 100,
    origin: [0, 0],
    heights: new Float32Array(4600 ** 2),
  }
  const yards = [{ polygon: square(0, 0, 460_000), holes: [] }]
  expect(() => platMesh(platOf(), { terrain: wide, ground: true })).toThrow('over 40 million triangles')
  expect(() => platMesh(platOf({ yards }), { terrain: wide })).toThrow('over 40 million triangles')
  const tile = platMesh(platOf(), { terrain: wide, ground: true, bounds: [0, 0, 1000, 1000] })
  expect(trianglesOf(tile)).toHaveLength(200)
})

describe('tiles', () => {
  const keysOf = (meshes) =>
    meshes
      .flatMap((mesh) => trianglesOf(mesh))
      .map(({ material, id, raw, normal }) => `${material} ${id} ${raw} ${normal}`)
      .sort()

  test.each([{}, { terrain, ground: true }])('add up to the whole, triangle for triangle: %#', (more) => {
    const options = { ...more, origin: [100, 200] }
    const lines = [-20_000, -7500, 0, 2800, 20_000]
    const spans = lines.slice(1).map((line, i) => [lines[i], line])
    const tiles = spans.flatMap(([west, east]) =>
      spans.map(([south, north]) => platMesh(district, { ...options, bounds: [west, south, east, north] })),
    )
    expect(keysOf(tiles)).toEqual(keysOf([platMesh(district, options)]))
    expect(tiles.flatMap(({ parcelIds }) => parcelIds).sort()).toEqual(Object.keys(zoningCode).sort())
  })

  test('read only the terrain and the parcels near them', () => {
    const wide = generateTerrain({ columns: 200, origin: [-100_000, -100_000] })
    wide.heights[0] = NaN
    const unreadable = {
      ...lotOf('far', square(900, 900, 20), 'fsrs'),
      get building() {
        throw new Error('read')
      },
    }
    const plat = { ...district, parcels: [...district.parcels, unreadable] }
    expect(platMesh(plat, { terrain: wide, bounds: [0, 0, 3000, 3000] })).toMatchObject({
      origin: [1500, 1500],
      parcelIds: ['downtown'],
    })
    expect(platMesh(plat, { terrain: wide, bounds: [1e6, 1e6, 2e6, 2e6] }).groups).toEqual([])
  })
})

test('an empty plat gives an empty mesh, and one that is not developed no buildings', () => {
  expect(platMesh(platOf())).toEqual({ origin: [0, 0], parcelIds: [], groups: [] })
  const bare = platMesh(platOf({ parcels: awkwardLots(5, 1) }))
  expect(bare.groups.map(({ material }) => material)).toEqual(['lot'])
})

test.each([
  ['plat must be', {}, {}],
  ['did you mean "terrain"?', district, { terain: terrain }],
  ['ground needs a terrain', district, { ground: true }],
  ['bounds must be', district, { bounds: [0, 0, 0, 1] }],
  ['terrain.heights', district, { terrain: { ...terrain, heights: [] } }],
  ['road 0: points', platOf({ roads: [{ points: [] }] }), {}],
  ["a parcel's basePolygon", platOf({ parcels: [{ id: 'p' }] }), {}],
  [
    'parcel "p": building.height',
    platOf({ parcels: [{ ...district.parcels[0], id: 'p', building: {} }] }),
    {},
  ],
  [
    'parcel "p": parking must be',
    platOf({ parcels: [{ ...district.parcels[0], id: 'p', parking: {} }] }),
    {},
  ],
])('bad input is named: %s', (message, plat, options) =>
  expect(() => platMesh(plat, options)).toThrow(message),
)
