// How drawings look in a viewer is checked in test/browser/io.test.js.
import { expect, it } from 'vitest'
import { toSVG } from '../../js/io/index.js'
import { platOf, rectangle } from './helpers.js'

const idsOf = (svg) => Array.from(svg.matchAll(/data-id="(\w+)"/g), (match) => match[1])
const lot = (x, rest) => ({ basePolygon: rectangle(x, 600, 1000, 3000), ...rest })

it('draws only what the window touches, at the width asked for', () => {
  const roads = [
    {
      points: [
        [0, 0],
        [9000, 0],
      ],
    },
    {
      points: [
        [0, 9000],
        [9000, 9000],
      ],
      bulges: [1.5],
    },
    {
      points: [
        [0, 9000],
        [9000, 9000],
      ],
    },
  ]
  const svg = toSVG(platOf({ roads, parcels: [0, 4000, 8000].map((x) => lot(x)) }), {
    bounds: [3000, 500, 7000, 2500],
    width: 400,
  })
  expect(idsOf(svg)).toEqual(['p1', 'r0', 'r1'])
  expect(svg).toContain('width="400" height="200" viewBox="0 0 4000 2000"')
})

it('gives junction lots and each zone a colour of their own', () => {
  const kinds = [
    {},
    { subdivisionMode: 'junction' },
    { zone: 'commercial' },
    { zone: 'industrial' },
    { zone: 'R-7' },
    { zone: { maxFloors: 9 } },
  ]
  const svg = toSVG(platOf({ parcels: kinds.map((kind) => lot(0, { id: 'same', ...kind })) }))
  expect(new Set(svg.match(/"same" fill="#[0-9a-f]{6}"/g)).size).toBe(kinds.length)
})

it('strokes a bundle at its whole width, and dashes tunnels', () => {
  const bundle = [
    { kind: 'lane', width: 700 },
    { kind: 'sidewalk', width: 300 },
  ]
  const points = [
    [0, 0],
    [9000, 0],
  ]
  const svg = toSVG(
    platOf({
      roads: [
        { points, bundle, width: undefined },
        { points, level: -1 },
      ],
    }),
  )
  expect(+/"r0".*stroke-width="([\d.]+)"/.exec(svg)[1]).toBeCloseTo(1000, -2)
  expect(svg).toMatch(/"r1".*stroke-dasharray/)
})

it('draws an empty plat, and refuses what is none', () => {
  expect(toSVG(platOf({}))).not.toMatch(/NaN|Infinity/)
  expect(() => toSVG([])).toThrow(/a plat or a grid city/)
  expect(() => toSVG(platOf({}), { bounds: [5, 0, 0, 5] })).toThrow(/each min below its max/)
})
