import { frame } from './svg-frame.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { City, GridLot, GridRect, GridRoad } from '../grid/types.js' */

// Darker than a plat's colours, since streets one cell wide must read at a few pixels a cell.
const ROAD = '#4b5058'
const KERB = '#e8e4da'
const YARD = '#79ad68'

/** Each is a lot's colour, and the lighter one for a corner. With a prime number of them, few neighbours match. */
const LOT_COLOURS = [
  ['#d9805f', '#ecb39c'],
  ['#dfa94f', '#efd29c'],
  ['#5ea6c9', '#abd3e6'],
  ['#c47a86', '#e2b6bd'],
  ['#9a8fc0', '#c8c2df'],
  ['#b99877', '#dfcbb5'],
  ['#7f94ad', '#c6d0dd'],
]

/** As steps in x and y. */
const HEADINGS = { n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0] }

/**
 * Depends only on where the lot is, so that it is the same in every window.
 * @param {GridLot} lot
 */
function lotColour({ x, z, corner }) {
  return LOT_COLOURS[(x + 3 * z) % LOT_COLOURS.length][+corner]
}

/**
 * Path data in a frame's coordinates.
 * @param {Bounds} bounds
 */
function pathWriter([west, , , north]) {
  /** @type {(x: number, z: number) => string} */
  const move = (x, z) => `M${x - west} ${north - z}`
  return {
    /** @type {(rect: GridRect) => string} */
    box: ({ x, z, width, depth }) => `${move(x, z)}h${+width}v${-depth}h${-width}z`,
    /** @type {(lot: GridLot) => string} */
    tick: ({ x, z, width, depth, front }) => {
      const [east, south] = HEADINGS[front]
      return `${move(x + width / 2, z + depth / 2)}l${(east * width) / 2} ${(south * depth) / 2}`
    },
    /** @type {(road: GridRoad) => string} */
    dash: ({ x, z, turns }) => (turns ? `${move(x + 0.25, z + 0.5)}h.5` : `${move(x + 0.5, z + 0.25)}v-.5`),
  }
}

/** @type {(name: string, style: string, data: string[]) => string} */
const path = (name, style, data) =>
  data.length ? `<path class="${name}" ${style} d="${data.join('')}"/>\n` : ''

/**
 * @param {any} value
 * @returns {value is City}
 */
export const isGridCity = (value) =>
  ['roads', 'blocks', 'lots', 'yards'].every((list) => Array.isArray(value?.[list]))

/**
 * A map of a grid city, or of its window. One user unit is one cell.
 * @param {City} city
 * @param {import('./svg-frame.js').SVGOptions} options
 */
export function gridSVG(city, options) {
  const land = city.window ?? { x: 0, z: 0, width: city.width, depth: city.depth }
  const { bounds, opening } = frame(
    () => [+land.x, +land.z, +land.x + Math.max(1, land.width), +land.z + Math.max(1, land.depth)],
    options,
  )
  const { box, tick, dash } = pathWriter(bounds)
  /** @type {(item: { x: number, z: number, width?: number, depth?: number }) => boolean} */
  const shows = ({ x, z, width = 1, depth = 1 }) =>
    x <= bounds[2] && z <= bounds[3] && x + width >= bounds[0] && z + depth >= bounds[1]

  const lots = city.lots.filter(shows)
  /** @type {Map<string, string[]>} */
  const lotsByColour = new Map(LOT_COLOURS.flat().map((colour) => [colour, []]))
  for (const lot of lots) lotsByColour.get(lotColour(lot))?.push(box(lot))
  const straights = city.roads.filter((road) => road.piece === 'straight' && shows(road))
  const edge = `stroke="${KERB}" stroke-width=".07"`
  const pavement = `fill="${KERB}" stroke="${KERB}" stroke-width=".24" stroke-linejoin="round"`

  return [
    opening,
    // Blocks are drawn over it, and whatever they leave is road.
    path('roads', `fill="${ROAD}"`, [box(land)]),
    path('lanes', `stroke="${KERB}" stroke-opacity=".45" stroke-width=".05"`, straights.map(dash)),
    path('blocks', pavement, city.blocks.filter(shows).map(box)),
    path('yards', `fill="${YARD}" ${edge}`, city.yards.filter(shows).map(box)),
    ...Array.from(lotsByColour, ([colour, boxes]) => path('lots', `fill="${colour}" ${edge}`, boxes)),
    path('fronts', 'stroke="#22262c" stroke-opacity=".55" stroke-width=".07"', lots.map(tick)),
    '</svg>\n',
  ].join('')
}
