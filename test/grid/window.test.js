import { cityLayout } from 'city-layout'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cityOptions, RUNS, windows } from './arbitraries.js'
import { cellsOf, contains } from './audit.js'

const LARGEST = 2 ** 24

/** Each item as text, naming its block by place since indices differ between windows. */
function items({ roads, blocks, lots, yards }) {
  const inBlock = (item) => ({ ...item, block: blocks[item.block] })
  return [...roads, ...blocks, ...lots.map(inBlock), ...yards.map(inBlock)].map((item) =>
    JSON.stringify(item),
  )
}

/** The items that a window should give, picked out of a city that surrounds it. */
function itemsIn(city, window) {
  const kept = city.blocks.map((block) =>
    window.owned
      ? contains(window, block.x, block.z)
      : cellsOf(block).some(([x, z]) => contains(window, x, z)),
  )
  const dropped = new Set(city.blocks.filter((_, i) => !kept[i]).map((block) => JSON.stringify(block)))
  return items({
    roads: city.roads.filter(({ x, z }) => contains(window, x, z)),
    blocks: city.blocks,
    lots: city.lots.filter(({ block }) => kept[block]),
    yards: city.yards.filter(({ block }) => kept[block]),
  }).filter((item) => !dropped.has(item))
}

test('a window is that part of the whole city, in the same order', () => {
  const same = (options, window) => {
    expect(items(cityLayout({ ...options, window }))).toEqual(itemsIn(cityLayout(options), window))
  }
  fc.assert(fc.property(cityOptions(80), windows(80), same), RUNS)
})

test('owned windows tile the city exactly', () => {
  const tile = fc.integer({ min: 1, max: 30 })
  const tiles = (options, width, depth) => {
    const found = []
    for (let x = -2; x < options.width; x += width)
      for (let z = -1; z < options.depth; z += depth)
        found.push(...items(cityLayout({ ...options, window: { x, z, width, depth, owned: true } })))
    expect(found.sort()).toEqual(items(cityLayout(options)).sort())
  }
  fc.assert(fc.property(cityOptions(60), tile, tile, tiles), { ...RUNS, numRuns: 200 })
})

test('anywhere in the largest cities, windows agree and blocks keep their bounds', () => {
  const start = fc.oneof(fc.nat(LARGEST - 60), fc.constantFrom(0, LARGEST - 60))
  const agree = (small, x, z, offset) => {
    const options = { ...small, blockMax: small.blockMax + 1, width: LARGEST, depth: LARGEST }
    const outer = cityLayout({ ...options, window: { x, z, width: 60, depth: 60 } })
    const window = { ...offset, x: x + 5 + offset.x, z: z + 5 + offset.z }
    expect(items(cityLayout({ ...options, window }))).toEqual(itemsIn(outer, window))
    const sides = outer.blocks.flatMap(({ width, depth }) => [width, depth])
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(options.blockMin)
    expect(Math.max(...sides)).toBeLessThanOrEqual(options.blockMax)
  }
  fc.assert(fc.property(cityOptions(1), start, start, windows(30), agree), { ...RUNS, numRuns: 200 })
})

test('a window is clipped to the grid', () => {
  const through = (window) => cityLayout({ width: 20, depth: 10, window })
  expect(through({ x: -1e12, z: 4, width: 1e15, depth: 99 }).window).toEqual({
    x: 0,
    z: 4,
    width: 20,
    depth: 6,
  })
  expect(items(through({ x: 20, z: 0, width: 5, depth: 5 }))).toEqual([])
  expect(items(through({ x: 3, z: 3, width: 0, depth: 5 }))).toEqual([])
})
