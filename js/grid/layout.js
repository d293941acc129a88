import { viewColumns } from './buffers.js'
import { resolveOptions } from './options.js'
import { PIECES, TURNS } from './pieces.js'
import { run } from './run.js'

/** @import { City, CityBuffers, CityOptions, Direction } from './types.js' */

/** At worst each cell is an object, and this many fit the default heap of Node and of browsers. */
const MOST_CELLS = 2 ** 23

/** By compass bit. */
const DIRECTIONS = /** @type {Direction[]} */ (['n', 'n', 'e', 'e', 's', 's', 's', 's', 'w'])

/** @param {CityBuffers['roads']} columns */
function toRoads({ count, x, z, mask }) {
  const roads = new Array(count)
  for (let i = 0; i < count; i++)
    roads[i] = { x: x[i], z: z[i], piece: PIECES[mask[i]], turns: TURNS[mask[i]], mask: mask[i] }
  return roads
}

/** @param {CityBuffers['blocks']} columns */
function toBlocks({ count, x, z, width, depth }) {
  const blocks = new Array(count)
  for (let i = 0; i < count; i++) blocks[i] = { x: x[i], z: z[i], width: width[i], depth: depth[i] }
  return blocks
}

/** @param {CityBuffers['lots']} columns */
function toLots({ count, x: xs, z: zs, width: widths, depth: depths, front: fronts, side, block: blocks }) {
  const lots = new Array(count)
  for (let i = 0; i < count; i++) {
    const x = xs[i]
    const z = zs[i]
    const width = widths[i]
    const depth = depths[i]
    const front = DIRECTIONS[fronts[i]]
    const block = blocks[i]
    lots[i] = side[i]
      ? { x, z, width, depth, front, corner: true, side: DIRECTIONS[side[i]], block }
      : { x, z, width, depth, front, corner: false, block }
  }
  return lots
}

/** @param {CityBuffers['yards']} columns */
function toYards({ count, x, z, width, depth, block }) {
  const yards = new Array(count)
  for (let i = 0; i < count; i++)
    yards[i] = { x: x[i], z: z[i], width: width[i], depth: depth[i], block: block[i] }
  return yards
}

/**
 * A city's roads, blocks, lots and yards on a grid of cells. The same options always give the same city.
 * @param {CityOptions} options
 * @returns {City}
 */
export function cityLayout(options) {
  const request = resolveOptions(options)
  const result = run(request, MOST_CELLS)
  const columns = viewColumns(request, result, result.buffer, result.start)
  /** @type {City} */
  const city = {
    width: request.width,
    depth: request.depth,
    roads: toRoads(columns.roads),
    blocks: toBlocks(columns.blocks),
    lots: toLots(columns.lots),
    yards: toYards(columns.yards),
  }
  if (request.windowed) city.window = request.window
  return city
}
