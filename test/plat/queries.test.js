import { expect, test } from 'vitest'
import { hardCases } from '../../demo/gallery/cases.js'
import { cityLayout, parcelAt, parcelsIn, roadGraph, subdivide, subdivideBuffers } from '../../js/index.js'
import { randomOf, rectangle } from '../streets/lands.js'
import { town } from './networks.js'
import { holds, meet, polygonOf, shrunk } from './oracle.js'

const plat = subdivide(town(4))
const polygons = plat.parcels.map(({ basePolygon }) => polygonOf({ polygon: basePolygon }))
const random = randomOf(1)
const somewhere = () => [random(0, 50_000), random(-5000, 40_000)]

test('parcelAt finds the parcel that holds a point', () => {
  const points = Array.from({ length: 200 }, somewhere)
  const expected = points.map((point) => plat.parcels.find((_, i) => holds(polygons[i], point)))
  expect(new Set(expected).size).toBeGreaterThan(50)
  expect(points.map((point) => parcelAt(plat, point)?.id)).toEqual(expected.map((parcel) => parcel?.id))
  expect(parcelAt(plat, plat.parcels[0].basePolygon[0])).toBeDefined()
})

test('parcelAt still finds a parcel after the array is sorted', () => {
  const own = subdivide(town(2))
  const point = own.parcels[0].basePolygon.reduce(
    (sum, [x, z], _, { length }) => [sum[0] + x / length, sum[1] + z / length],
    [0, 0],
  )
  const found = parcelAt(own, point)
  expect(found).toBe(own.parcels[0])
  own.parcels.reverse()
  expect(parcelAt(own, point)).toBe(found)
})

test('parcelsIn finds the parcels that share ground with an area, and not those that only touch it', () => {
  const cores = polygons.map(shrunk)
  const areas = [
    ...Array.from({ length: 10 }, () => ({ polygon: [somewhere(), somewhere(), somewhere()] })),
    { polygon: rectangle(30_000, 30_000), holes: [rectangle(20_000, 20_000, 5000, 5000)] },
    ...plat.parcels.slice(0, 20).map(({ basePolygon }) => ({ polygon: basePolygon })),
  ]
  for (const area of areas)
    expect(parcelsIn(plat, area)).toEqual(plat.parcels.filter((_, i) => meet(cores[i], polygonOf(area))))
})

test('roadGraph cuts roads at their junctions, by true length', () => {
  const withRoundabout = subdivide(hardCases.roundabout)
  const { nodes, edges } = roadGraph(withRoundabout)
  expect(nodes.slice(0, 4).map(({ position }) => position)).toEqual(
    withRoundabout.junctions.map(({ position }) => position),
  )
  const circle = edges.filter(({ roadId }) => roadId === 'r0')
  expect(circle.map(({ length }) => Math.round(((length / 1800) * 180) / Math.PI))).toEqual([
    10, 90, 70, 110, 80,
  ])
  expect(circle.map(({ from }) => from)).toEqual([circle[4], ...circle.slice(0, 4)].map(({ to }) => to))
  expect(
    edges
      .filter(({ roadId }) => roadId !== 'r0')
      .map(({ from, start, end }) => [from < 4, start, Math.round(end)]),
  ).toEqual(Array.from({ length: 4 }, () => [true, 0, 18_200]))
})

test('roads on different levels join only at a shared vertex', () => {
  expect(roadGraph(subdivide(hardCases.bridge)).nodes).toHaveLength(4)
  const ramp = {
    points: [
      [20_000, 0],
      [30_000, 0],
    ],
    level: 1,
  }
  expect(subdivide([...hardCases.bridge, ramp]).junctions).toMatchObject([
    { position: [20_000, 0], kind: 'endpoint' },
  ])
})

test('a grid city or typed arrays in place of a plat get the way to one', () => {
  expect(() => roadGraph(cityLayout({ width: 9, depth: 9 }))).toThrow(/a grid city; subdivide\(gridRoads/)
  expect(() => parcelAt(subdivideBuffers([]), [0, 0])).toThrow(/typed arrays; use the call/)
})
