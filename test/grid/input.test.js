import { cityLayout, cityLayoutBuffers, roadPiece } from 'city-layout'
import { describe, expect, test } from 'vitest'

const GOOD = { width: 20, depth: 20 }
const WINDOW = { x: 0, z: 0, width: 5, depth: 5 }
const LARGEST = { width: 2 ** 24, depth: 2 ** 24 }

const BAD_SIZES = [
  ...[NaN, Infinity, 2.5, -1, 0, 2 ** 24 + 1].map((value) => [value, RangeError]),
  ...['3', null, true, 3n, {}].map((value) => [value, TypeError]),
]

const CASES = [
  ...['width', 'depth', 'blockMin', 'blockMax', 'lotWidth', 'lotDepth'].flatMap((name) =>
    BAD_SIZES.map(([value, Kind]) => [{ [name]: value }, Kind, new RegExp(`^${name} must be`)]),
  ),
  [{ width: undefined }, TypeError, /^width must be a whole number from 1 to 16777216, but is undefined$/],
  [{ seed: NaN }, RangeError, /^seed/],
  [{ seed: null }, TypeError, /^seed/],
  [{ blockMin: 7 }, RangeError, /^blockMax must be at least blockMin, which is 7, but is 6$/],
  [{ lotWidth: [3, 2] }, RangeError, /^lotWidth .* in that order, but is \[3, 2\]$/],
  [{ lotWidth: [1, 2.5] }, RangeError, /^lotWidth\[1\]/],
  [{ lotWidth: [1, 2, 3] }, TypeError, /^lotWidth/],
  [{ ring: 'false' }, TypeError, /^ring must be true or false/],
  [{ blockmax: 8 }, TypeError, /"blockmax"; did you mean "blockMax"/],
  [{ window: null }, TypeError, /^window must be an object/],
  [{ window: { ...WINDOW, z: undefined } }, TypeError, /^window\.z/],
  [{ window: { ...WINDOW, x: 0.5 } }, RangeError, /^window\.x/],
  [{ window: { ...WINDOW, depth: -1 } }, RangeError, /^window\.depth/],
  [{ window: { ...WINDOW, owned: 1 } }, TypeError, /^window\.owned/],
  [{ window: { ...WINDOW, own: true } }, TypeError, /did you mean "owned"/],
  [LARGEST, RangeError, /^width × depth must be at most \d+ cells/],
  [
    { ...LARGEST, window: { x: 0, z: 0, width: 8193, depth: 8192 } },
    RangeError,
    /^window\.width × window\.depth/,
  ],
]

describe.each([cityLayout, cityLayoutBuffers])('$name', (layout) => {
  test('bad options are refused by name, and the next call works', () => {
    const before = layout(GOOD)
    for (const [options, Kind, message] of CASES) {
      const call = () => layout(Object.assign({}, GOOD, options))
      expect(call).toThrow(Kind)
      expect(call).toThrow(message)
    }
    for (const options of [undefined, null, 20, [20, 20]])
      expect(() => layout(options)).toThrow(/^options must be an object/)
    expect(layout(GOOD)).toEqual(before)
  })
})

test('a thin window over too many vast blocks is refused', () => {
  const vast = { ...LARGEST, blockMin: 2 ** 14, blockMax: 2 ** 14, lotWidth: 1 }
  const window = { x: 0, z: 9, width: 2 ** 22, depth: 1 }
  expect(() => cityLayout({ ...vast, window })).toThrow(/^window must touch at most 8388608 lots/)
  expect(cityLayout({ ...vast, window: WINDOW }).blocks).toHaveLength(1)
})

test('the largest block keeps its size', () => {
  const [side, most] = [2 ** 15, 2 ** 14]
  const options = { width: side, depth: side, blockMin: most, blockMax: most, lotDepth: most, ring: false }
  const { blocks, lots } = cityLayout({ ...options, window: WINDOW })
  expect(blocks).toEqual([{ x: 0, z: 0, width: side, depth: side }])
  expect(lots.map(({ width, depth }) => width * depth)).toEqual(Array(4).fill(most * most))
})

test('roadPiece refuses what is no mask', () => {
  for (const mask of [-1, 16, 1.5, '7', undefined]) expect(() => roadPiece(mask)).toThrow(/^mask must be/)
})
