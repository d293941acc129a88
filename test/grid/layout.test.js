import { CellKind, cityDefaults, cityLayout, cityLayoutBuffers, roadPiece } from 'city-layout'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cityOptions, RUNS, windows } from './arbitraries.js'
import { auditCity, cellsOf, contains, maskOf, pieceFor } from './audit.js'
import { PINNED, pinnedHash } from './pinned.js'

const DEFAULTS = { seed: 1, blockMin: 3, blockMax: 6, lotWidth: [1, 2], lotDepth: 2, ring: true }

test('random cities keep every rule', () => {
  fc.assert(
    fc.property(cityOptions(90), (options) => auditCity(cityLayout(options), options)),
    { ...RUNS, numRuns: 800 },
  )
})

test.each([
  [1, 1],
  [1, 3],
  [2, 8],
  [3, 4],
  [3, 6],
])('every small grid keeps every rule with blocks of %i to %i', (blockMin, blockMax) => {
  for (const [width, depth] of cellsOf({ x: 1, z: 1, width: 16, depth: 16 }))
    for (const ring of [true, false]) {
      const options = { ...DEFAULTS, width, depth, blockMin, blockMax, ring, seed: width * depth }
      auditCity(cityLayout(options), options)
    }
})

test('the audit notices a broken city', () => {
  const options = { ...DEFAULTS, width: 24, depth: 24 }
  for (const [damage, rule] of [
    [(city) => city.lots.pop(), /covered/],
    [(city) => city.lots[0].width++, /at most once/],
    [(city) => city.roads[0].turns++, /piece/],
    [(city) => Object.assign(city.lots[0], { front: 'n', side: 'e' }), /on a street/],
    [(city) => city.lots[0].block++, /tile/],
  ]) {
    const city = cityLayout(options)
    damage(city)
    expect(() => auditCity(city, options)).toThrow(rule)
  }
})

test('the smallest grids', () => {
  const nothing = { width: 1, depth: 1, roads: [], blocks: [], lots: [], yards: [] }
  expect(cityLayout({ width: 1, depth: 1 })).toStrictEqual({
    ...nothing,
    roads: [{ x: 0, z: 0, piece: 'single', turns: 0, mask: 0 }],
  })
  expect(cityLayout({ width: 1, depth: 1, ring: false }).lots).toMatchObject([{ width: 1, depth: 1 }])
})

test('a piece no wider than blockMax is left whole', () => {
  for (let seed = 0; seed < 50; seed++)
    expect(cityLayout({ width: 22, depth: 22, blockMin: 2, blockMax: 20, seed }).blocks).toHaveLength(1)
})

test('roadPiece gives the fewest turns for every mask', () => {
  for (let mask = 0; mask < 16; mask++) expect(roadPiece(mask)).toEqual(pieceFor(mask))
  expect(roadPiece(7)).toEqual({ piece: 'tee', turns: 0 })
})

test('defaults, undefined and a single lotWidth', () => {
  const size = { width: 40, depth: 30 }
  const blank = Object.fromEntries([...Object.keys(DEFAULTS), 'window'].map((name) => [name, undefined]))
  expect(cityDefaults).toEqual(DEFAULTS)
  expect(cityLayout({ ...size, ...blank })).toStrictEqual(cityLayout({ ...size, ...DEFAULTS }))
  expect(cityLayout({ ...size, lotWidth: 2 })).toEqual(cityLayout({ ...size, lotWidth: [2, 2] }))
})

test('different seeds give different streets, and 0 is -0', () => {
  const streets = (seed) => JSON.stringify(cityLayout({ width: 48, depth: 30, seed }).blocks)
  const seeds = [0, 1, -1, 0.25, 0.5, 2 ** 32, 2 ** 32 + 1, 1e300, 5e-324, '', '1', 'ab', 'ba', '東京']
  expect(new Set(seeds.map(streets)).size).toBe(seeds.length)
  expect(streets(-0)).toBe(streets(0))
})

test('a default city has variety: every block size, both lot widths, crossings and tees', () => {
  const { roads, blocks, lots } = cityLayout({ width: 200, depth: 200 })
  const share = (items, holds) => items.filter(holds).length / items.length
  for (const size of [3, 4, 5, 6]) expect(share(blocks, ({ width }) => width === size)).toBeGreaterThan(0.1)
  const southern = lots.filter(({ front, corner }) => front === 's' && !corner)
  for (const size of [1, 2]) expect(share(southern, ({ width }) => width === size)).toBeGreaterThan(0.25)
  const junctions = roads.filter(({ piece }) => piece !== 'straight')
  for (const kind of ['cross', 'tee'])
    expect(share(junctions, ({ piece }) => piece === kind)).toBeGreaterThan(0.2)
})

test('the buffers hold the same city', () => {
  const rows = ({ count, ...columns }) =>
    Array.from({ length: count }, (_, i) =>
      Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, column[i]])),
    )
  const lotRow = ({ front, side, corner, ...rest }) => ({
    ...rest,
    front: maskOf(front),
    side: corner ? maskOf(side) : 0,
  })
  const same = (options, window) => {
    const city = cityLayout({ ...options, window })
    const buffers = cityLayoutBuffers({ ...options, window })
    expect(rows(buffers.roads)).toEqual(city.roads.map(({ x, z, mask }) => ({ x, z, mask })))
    expect(rows(buffers.blocks)).toEqual(city.blocks)
    expect(rows(buffers.lots)).toEqual(city.lots.map(lotRow))
    expect(rows(buffers.yards)).toEqual(city.yards)

    const whole = cityLayout(options)
    const view = buffers.window
    const cells = new Uint8Array(view.width * view.depth).fill(255)
    for (const [kind, value] of Object.entries(CellKind))
      for (const [x, z] of whole[`${kind}s`].flatMap(cellsOf))
        if (contains(view, x, z)) cells[(z - view.z) * view.width + x - view.x] = value
    expect(buffers.cells.join('')).toBe(cells.join(''))
  }
  const window = fc.option(windows(80), { nil: undefined, freq: 3 })
  fc.assert(fc.property(cityOptions(80), window, same), { ...RUNS, numRuns: 150 })
})

test('the buffers are untouched by later calls, and transfer as one', () => {
  const options = Object.freeze({ width: 30, depth: 20, lotWidth: Object.freeze([1, 3]) })
  const city = cityLayoutBuffers(options)
  cityLayoutBuffers({ width: 500, depth: 500 })
  const moved = structuredClone(city, { transfer: [city.buffer] })
  expect([city.cells.length, city.roads.x.length, city.lots.block.length]).toEqual([0, 0, 0])
  expect(moved).toEqual(cityLayoutBuffers(options))
})

test.each(PINNED)('seeds keep their cities: %j', async (options, hash) => {
  expect(await pinnedHash(cityLayout(options))).toBe(hash)
})
