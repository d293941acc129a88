import { cityLayout, cityLayoutBuffers } from 'city-layout'
import { toSVG } from 'city-layout/io'
import { expect, test } from 'vitest'

/** The shapes of one class, each as its numbers. */
const shapes = (svg, name) =>
  [...svg.matchAll(new RegExp(`class="${name}"[^>]* d="M([^"]*)"`, 'g'))]
    .flatMap((match) => match[1].split('M'))
    .map((shape) => shape.match(/-?[\d.]+/g).map(Number))

test('every lot and yard is drawn in place with north up, and ticks end on the street', () => {
  const window = { x: 5_000_000, z: 70, width: 40, depth: 25 }
  const city = cityLayout({ width: 2 ** 24, depth: 2 ** 24, window })
  const svg = toSVG(city, { bounds: [window.x - 10, 60, window.x + 50, 105] })
  const ground = ([x, y]) => [x + window.x - 10, 105 - y]
  for (const list of ['lots', 'yards'])
    expect(
      shapes(svg, list)
        .map((box) => [...ground(box), box[2], -box[3]].join())
        .sort(),
    ).toEqual(city[list].map(({ x, z, width, depth }) => [x, z, width, depth].join()).sort())
  const streetEdge = ({ x, z, width, depth, front }) =>
    ({
      n: [x + width / 2, z + depth],
      s: [x + width / 2, z],
      e: [x + width, z + depth / 2],
      w: [x, z + depth / 2],
    })[front]
  expect(shapes(svg, 'fronts').map(([x, y, dx, dy]) => ground([x + dx, y + dy]))).toEqual(
    city.lots.map(streetEdge),
  )
})

test('a window is the default frame, and bounds leave out what is beyond them', () => {
  const options = { width: 100, depth: 100 }
  const windowed = cityLayout({ ...options, window: { x: 90, z: 20, width: 30, depth: 5 } })
  expect(toSVG(windowed)).toContain('viewBox="0 0 10 5"')
  expect(shapes(toSVG(cityLayout(options), { bounds: [0, 0, 10, 10] }), 'lots').length).toBeLessThan(60)
})

test('an empty window draws, and buffers are refused', () => {
  const options = { width: 9, depth: 9, window: { x: 50, z: 0, width: 3, depth: 3 } }
  expect(toSVG(cityLayout(options))).not.toMatch(/NaN|Infinity/)
  expect(() => toSVG(cityLayoutBuffers(options))).toThrow(TypeError)
})
