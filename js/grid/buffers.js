import { resolveOptions } from './options.js'
import { run } from './run.js'

/** @import { Request } from './options.js' */
/** @import { CityBuffers, CityOptions } from './types.js' */

const MOST_CELLS = 2 ** 26

/** The values in `cells`. */
export const CellKind = /* @__PURE__ */ Object.freeze({ lot: 0, road: 1, yard: 2 })

/**
 * Views of the columns that start at `offset`, in the order of cl_grid_columns (csrc/grid/grid.h).
 * @param {Request} request
 * @param {{ roads: number, blocks: number, lots: number, yards: number }} counts
 * @param {ArrayBuffer} buffer
 * @param {number} offset
 * @returns {CityBuffers}
 */
export function viewColumns({ width, depth, window }, { roads, blocks, lots, yards }, buffer, offset) {
  const take = (/** @type {number} */ bytes) => (offset += bytes) - bytes
  const int32 = (/** @type {number} */ count) => new Int32Array(buffer, take(4 * count), count)
  const uint16 = (/** @type {number} */ count) => new Uint16Array(buffer, take(2 * count), count)
  const uint8 = (/** @type {number} */ count) => new Uint8Array(buffer, take(count), count)
  /** @type {any[]} */
  const [road, block, lot, yard] = [
    { count: roads, x: int32(roads), z: int32(roads) },
    { count: blocks, x: int32(blocks), z: int32(blocks) },
    { count: lots, x: int32(lots), z: int32(lots), block: int32(lots) },
    { count: yards, x: int32(yards), z: int32(yards), block: int32(yards) },
  ]
  for (const rects of [block, lot, yard]) {
    rects.width = uint16(rects.count)
    rects.depth = uint16(rects.count)
  }
  road.mask = uint8(roads)
  lot.front = uint8(lots)
  lot.side = uint8(lots)
  const cells = uint8(window.width * window.depth)
  return { width, depth, roads: road, blocks: block, lots: lot, yards: yard, cells, window, buffer }
}

/**
 * The city that `cityLayout` gives, as typed arrays over one transferable ArrayBuffer.
 * @param {CityOptions} options
 * @returns {CityBuffers}
 */
export function cityLayoutBuffers(options) {
  const request = resolveOptions(options)
  const result = run(request, MOST_CELLS)
  const copy = new Uint8Array(new Uint8Array(result.buffer, result.start, result.end - result.start))
  return viewColumns(request, result, copy.buffer, 0)
}
