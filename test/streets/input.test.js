import { expect, test } from 'vitest'
import { generateCity } from '../../js/index.js'
import { hillsOf, rectangle } from './lands.js'

const boundary = rectangle(30_000, 20_000)
const terrain = hillsOf(1, 30_000)
const ponds = Array.from({ length: 80 ** 2 }, (_, i) =>
  rectangle(500, 500, 7000 * (1 + (i % 80)), 7000 * (1 + Math.floor(i / 80))),
)
const zigzag = Array.from({ length: 10_000 }, (_, i) => (i % 2 ? [i + 90_000, 90_000] : [i, 0]))
const withNaN = { ...terrain, heights: terrain.heights.map(() => NaN) }

test.each([
  [undefined, TypeError, /options must be an object/],
  [{}, TypeError, /boundary must be an array of points/],
  [
    {
      boundary: [
        [0, 0],
        [1, 1],
      ],
    },
    TypeError,
    /boundary must be an array of at least 3 points/,
  ],
  [{ boundary: [...boundary, [NaN, 0]] }, RangeError, /boundary\[4\]/],
  [
    {
      boundary: [
        [5, 5],
        [5, 5],
        [5, 5],
      ],
    },
    RangeError,
    /no room for a street/,
  ],
  [
    {
      boundary: [
        [0, 0],
        [50_000, 0],
        [90_000, 0],
      ],
    },
    RangeError,
    /no room for a street/,
  ],
  [{ boundary: rectangle(900, 600) }, RangeError, /it is 9 × 6 m.*centimetres/],
  [
    { boundary, obstacles: [rectangle(50_000, 50_000, -9, -9)] },
    RangeError,
    /no room for a street outside the obstacles/,
  ],
  [{ boundary: rectangle(4e6, 4e6) }, RangeError, /1000 km².*40000 × 40000 m/],
  [{ boundary: rectangle(1e6, 1e6), lotDepth: 300, lotWidth: 300 }, RangeError, /about a million lots/],
  [{ boundary: rectangle(600_000, 600_000), obstacles: ponds }, RangeError, /5,000 separate shores/],
  [{ boundary: [...zigzag, [200_000, 90_000], [200_000, -9000], [0, -9000]] }, RangeError, /zigzags/],
  [{ boundary, patern: 'grid' }, TypeError, /did you mean "pattern"/],
  [{ boundary, pattern: 'hex' }, RangeError, /pattern must be one of "organic"/],
  [{ boundary, blockLength: 200 }, RangeError, /blockLength must be a number from 4000/],
  [{ boundary, lotDepth: -1 }, RangeError, /lotDepth/],
  [{ boundary, obstacles: boundary }, TypeError, /obstacles\[0\]/],
  [{ boundary, center: [0, 0] }, TypeError, /center is for the pattern "radial"/],
  [{ boundary, angle: 10 }, TypeError, /angle is for the patterns/],
  [{ boundary, pattern: 'radial', center: [1e9, 0] }, RangeError, /center must be within 100 km/],
  [{ boundary, terrain: {} }, TypeError, /terrain.columns/],
  [{ boundary, terrain: withNaN }, RangeError, /the height at column/],
])('refuses case %#, and then works', (options, Kind, message) => {
  expect(() => generateCity(options)).toThrow(Kind)
  expect(() => generateCity(options)).toThrow(message)
  expect(generateCity({ boundary }).parcels.length).toBeGreaterThan(50)
})

test.each([
  [
    [
      [0, 0],
      [40_000, 40_000],
      [40_000, 0],
      [0, 40_000],
    ],
  ],
  [
    [
      [0, 0],
      [20_000, 20_000],
      [40_000, 40_000],
      [40_000, 0],
      [20_000, 20_000],
      [0, 40_000],
    ],
  ],
])('says where a boundary crosses itself', (bowTie) => {
  expect(() => generateCity({ boundary: bowTie })).toThrow(
    expect.objectContaining({
      message: expect.stringMatching(/crosses itself at \[20000, 20000\]/),
      position: [20_000, 20_000],
    }),
  )
})

test('an option that is undefined takes its default', () => {
  const names = ['seed', 'pattern', 'blockLength', 'terrain', 'obstacles', 'center', 'angle', 'lotDepth']
  const unset = Object.fromEntries(names.map((name) => [name, undefined]))
  expect(generateCity({ ...unset, boundary }).roads).toEqual(generateCity({ boundary }).roads)
})

test('warns of land beyond the terrain', () => {
  const { warnings } = generateCity({ boundary: rectangle(30_000, 20_000, 50_000), terrain })
  expect(warnings).toEqual([{ kind: 'off-terrain', message: expect.stringContaining('200 m beyond') }])
})
