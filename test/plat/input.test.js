import { expect, test } from 'vitest'
import {
  extractBlocks,
  parcelAt,
  parcelsIn,
  roadGraph,
  subdivide,
  subdivideBlock,
  subdivideBuffers,
} from '../../js/index.js'
import { rectangle } from '../streets/lands.js'

const points = [
  [0, 0],
  [9000, 0],
]
const road = { id: 'high street', points }
const loop = { points: [...rectangle(9000, 9000), [0, 0]] }
const star = (count) =>
  Array.from({ length: count }, (_, i) => ({
    points: [1, -1].map((end) =>
      [Math.cos, Math.sin].map((part) => end * 20_000 * part((Math.PI * i) / count)),
    ),
  }))

const sawtooth = (count, step, height) =>
  Array.from({ length: count }, (_, i) => [step * i, (i % 2) * height])
const stripes = (count) => Array.from({ length: count }, (_, i) => [[0, i], [4e5, 1000 + i], [4e5, 2000 + i]]) // prettier-ignore

test.each([
  [undefined, {}, TypeError, /^roads must be an array/],
  [[null], {}, TypeError, /^road 0: a road must be an object/],
  [
    [
      {
        id: 'x',
        points: [
          [0, 0],
          [NaN, 1],
        ],
      },
    ],
    {},
    RangeError,
    /^road "x": points\[1\] .* is \[NaN, 1\]/,
  ],
  [[{ points: [[0, 0]] }], {}, TypeError, /^road 0: points must be an array of at least 2/],
  [[{ points: [0, 0, 1, 1] }], {}, TypeError, /^road 0: points\[0\]/],
  [[{ ...road, bulges: [0, 0] }], {}, TypeError, /"high street": bulges .* each of the 1 spans/],
  [[{ ...road, class: 'lane' }], {}, RangeError, /class must be one of "local"/],
  [[{ ...road, widht: 900 }], {}, TypeError, /did you mean "width"/],
  [[{ ...road, width: 900, bundle: [] }], {}, TypeError, /width or bundle/],
  [[road, road], {}, RangeError, /"high street": that id is used twice/],
  [[road], { lotdepth: 1 }, TypeError, /did you mean "lotDepth"/],
  [[road], { lotWidth: [2000, 1000] }, RangeError, /^lotWidth/],
  [[road], { lotDepth: 30 }, RangeError, /^lotDepth must be a number from 300/],
  [[road], { alignment: true }, TypeError, /^alignment/],
  [[road], { boundary: points }, TypeError, /^boundary must be an array of at least 3/],
  [[road], { obstacles: rectangle(1, 1) }, TypeError, /^obstacles\[0\]/],
  [
    [road],
    { zones: [{ polygon: rectangle(1, 1), code: 'terace' }] },
    RangeError,
    /^zones\[0\].code .* "terrace"/,
  ],
  [
    [
      {
        points: [
          [0, 0],
          [9e9, 0],
        ],
      },
    ],
    {},
    RangeError,
    /limit is 50,000 km/,
  ],
  [
    [
      {
        points: [
          [0, 0],
          [4e9, 0],
        ],
      },
    ],
    { lotWidth: 300 },
    RangeError,
    /limit is 4 million/,
  ],
  [star(2000), {}, RangeError, /too many roads overlap or cross in one place/],
  [[{ points: sawtooth(20_000, 10, 200) }], {}, RangeError, /too many roads overlap or cross in one place/],
  [[{ points: sawtooth(70_000, 1000, 5000) }], {}, RangeError, /a road zigzags too much/],
  [
    [{ points: sawtooth(8000, 50, 20) }],
    { obstacles: stripes(3000) },
    RangeError,
    /too many zones or obstacles overlap/,
  ],
])('bad input %# is refused by name, and the next call works', (roads, options, Kind, message) => {
  expect(() => subdivide(roads, options)).toThrow(Kind)
  expect(() => subdivideBuffers(roads, options)).toThrow(message)
  expect(subdivide([road]).parcels.length).toBeGreaterThan(10)
})

test('the other calls check their arguments too', () => {
  const [block] = extractBlocks([loop])
  expect(() => subdivideBlock({ ...block, kerbs: undefined })).toThrow(/^block must be a whole block/)
  expect(() => subdivideBlock({ ...block, frontageEdgeIds: [] })).toThrow(/block.kerbs has been changed/)
  expect(() => parcelAt(subdivide([road]), [1])).toThrow(/^point/)
  expect(() => parcelsIn(subdivide([road]), 5)).toThrow(/^area/)
  expect(() => roadGraph([road])).toThrow(/^plat/)
})

test('no roads make an empty plat', () => {
  expect(subdivide([])).toEqual({
    roads: [],
    junctions: [],
    frontageEdges: [],
    blocks: [],
    parcels: [],
    yards: [],
    warnings: [],
  })
})

test('a plat shares nothing with the input but properties, and undefined means the default', () => {
  const given = { points, properties: { name: 'A' }, width: undefined }
  const plat = subdivide([given], { seed: undefined, zones: undefined })
  expect(plat.roads).toEqual([
    { id: expect.any(String), points, class: 'local', level: 0, width: 1200, properties: { name: 'A' } },
  ])
  expect(plat.roads[0].points[0]).not.toBe(points[0])
})

test('roads without ids are named by their geometry, copies with a suffix', () => {
  const [alone] = subdivide([loop]).roads
  expect(subdivide([road, loop, loop]).roads.map(({ id }) => id)).toEqual([
    road.id,
    alone.id,
    `${alone.id}.2`,
  ])
})

test('metres, and roads that give no frontage, get a warning', () => {
  const kinds = (roads) => subdivide(roads).warnings.map(({ kind }) => kind)
  expect([
    kinds([
      {
        points: [
          [0, 0],
          [90, 0],
        ],
      },
    ]),
    kinds([{ ...road, class: 'freeway' }]),
    kinds([road]),
  ]).toEqual([['units'], ['no-parcels'], []])
})

test('a thousand copies of a road, and 200 roads through one point, are ordinary input', () => {
  const area = (roads) => subdivideBuffers(roads).parcelAreas.reduce((sum, one) => sum + one)
  expect(area(Array.from({ length: 1000 }, () => loop)) / area([loop])).toBeCloseTo(1, 1)
  expect(subdivide(star(200)).junctions).toHaveLength(1)
})
