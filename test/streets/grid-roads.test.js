import { expect, test } from 'vitest'
import { cityLayout, cityLayoutBuffers, gridRoads, subdivide } from '../../js/index.js'
import { areaOf, lengthOf, piecesOf } from './oracle.js'

const cellSize = 800

test.each([true, false])('roads run through the road cells and no others, with ring %s', (ring) => {
  for (let seed = 1; seed <= 10; seed++) {
    const city = cityLayout({ width: 20 + seed, depth: 35 - seed, seed, ring })
    const cells = piecesOf(gridRoads(city, { cellSize }), cellSize / 3).flatMap(({ a, b }) => [a, b])
    const passed = new Set(cells.map((point) => String(point.map((value) => Math.floor(value / cellSize)))))
    expect(passed).toEqual(new Set(city.roads.map(({ x, z }) => String([x, z]))))
  }
})

test('the planner finds the same blocks and junctions', () => {
  const city = cityLayout({ width: 40, depth: 30, seed: 3 })
  const { blocks, junctions } = subdivide(gridRoads(city, { cellSize }))
  const sorted = (values) => values.toSorted((a, b) => a - b)
  expect(sorted(blocks.map(({ polygon }) => Math.round(areaOf(polygon) / cellSize ** 2)))).toEqual(
    sorted(city.blocks.map(({ width, depth }) => width * depth)),
  )
  expect(junctions).toHaveLength(city.roads.filter(({ piece }) => piece !== 'straight').length)
})

test('buffers give the same roads, and cells are 10 m by default', () => {
  const options = { width: 30, depth: 30, seed: 2 }
  expect(gridRoads(cityLayoutBuffers(options))).toEqual(gridRoads(cityLayout(options), { cellSize: 1000 }))
})

test('the cells may come in any order', () => {
  const city = cityLayout({ width: 30, depth: 30, seed: 2 })
  expect(gridRoads({ roads: city.roads.toReversed() })).toEqual(gridRoads(city))
})

test('the roads of two windows add up to the whole', () => {
  const options = { width: 40, depth: 30, seed: 4 }
  const lengthIn = (window) => lengthOf(gridRoads(cityLayout({ ...options, window })))
  for (const x of [1, 17, 18, 39])
    expect(
      lengthIn({ x: 0, z: 0, width: x, depth: 30 }) + lengthIn({ x, z: 0, width: 40 - x, depth: 30 }),
    ).toBe(lengthIn())
})

test('a cell alone is a disc', () => {
  const roads = gridRoads({ roads: [{ x: 2, z: 0, mask: 0 }] })
  expect(roads).toEqual([
    {
      points: [
        [2500, 500],
        [2500, 500],
      ],
      width: 1000,
    },
  ])
})

test('bad input is named', () => {
  const city = cityLayout({ width: 9, depth: 9 })
  expect(() => gridRoads(null)).toThrow(/city must be the result of cityLayout/)
  expect(() => gridRoads(subdivide(gridRoads(city)))).toThrow(/each x of city.roads/)
  expect(() => gridRoads(city, { cellSize: 0 })).toThrow(/cellSize must be a number from 10/)
  expect(() => gridRoads(city, { cellsize: 500 })).toThrow(/did you mean "cellSize"/)
})
