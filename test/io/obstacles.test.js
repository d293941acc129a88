import { expect, it } from 'vitest'
import { generateCity, platMesh, subdivide, Surveyor } from '../../js/index.js'
import { fromGeoJSON, toGeoJSON, toSVG } from '../../js/io/index.js'
import { planArea, trianglesOf } from '../build/triangles.js'
import { polygon, rectangle } from './helpers.js'

const SQUARE = rectangle(13.4, 52.5, 0.001, 0.001)
const dryness = ({ obstacles }) => obstacles.map(({ dry }) => dry)
const pond = rectangle(1000, 1000, 1000, 1000)
const obstacles = [pond, { polygon: rectangle(0, 0, 4000, 5000), dry: true }, { polygon: pond, dry: false }]

it.each([
  [{ natural: 'water' }, undefined],
  [{ landuse: 'reservoir' }, undefined],
  [{ fclass: 'riverbank' }, undefined],
  [{ leisure: 'nature_reserve', landuse: 'basin' }, undefined],
  [{ kind: 'obstacle' }, undefined],
  [{ kind: 'obstacle', dry: 0 }, undefined],
  [{ kind: 'obstacle', DRY: 'yes' }, true],
  [{ leisure: 'park', name: 'water' }, true],
  [{ natural: 'wood' }, true],
  [{ fclass: 'cemetery' }, true],
])('reads %j as an obstacle whose dry is %s', (tags, dry) => {
  expect(dryness(fromGeoJSON(polygon(SQUARE, tags)))).toEqual([dry])
})

it('lets classify say what is dry', () => {
  const read = (dry) => fromGeoJSON(polygon(SQUARE, {}), { classify: () => ({ kind: 'obstacle', dry }) })
  expect([true, false, undefined].flatMap((dry) => dryness(read(dry)))).toEqual([true, undefined, undefined])
  expect(() => read('no')).toThrow(/dry that classify returns must be true or false/)
})

it('keeps dry through a plat, a saved survey and GeoJSON', () => {
  const boundary = rectangle(-20_000, -20_000, 40_000, 40_000)
  const city = generateCity({ boundary, obstacles })
  const reopened = Surveyor.open(new Surveyor({ sketches: city.roads, boundary, obstacles }).save())
  for (const holder of [city, reopened.plat, fromGeoJSON(toGeoJSON(city))])
    expect(dryness(holder)).toEqual([undefined, true, undefined])
  expect(() => subdivide([], { obstacles: [pond, { polygon: pond, dry: 1 }] })).toThrow(
    'obstacles[1].dry must be true or false, but is 1',
  )
})

it('draws a park apart from water, and under it', () => {
  const plat = subdivide([], { obstacles: obstacles.slice(0, 2) })
  const groups = [...toSVG(plat).matchAll(/<g class="(parks|obstacles)" fill="(#\w+)".*\n<path.*\n<\/g>/g)]
  expect(groups.map((match) => match[1])).toEqual(['parks', 'obstacles'])
  expect(groups[0][2]).not.toBe(groups[1][2])

  const [park, water] = ['park', 'obstacle'].map((material) => trianglesOf(platMesh(plat), material))
  expect([planArea(park), planArea(water)]).toEqual([2000, 100])
  expect(water[0].points[0][1]).toBeGreaterThan(park[0].points[0][1])
})
