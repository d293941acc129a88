import { boundsMeet } from './bounds.js'

/** @import { Bounds } from './bounds.js' */

const SMALLEST_CELL = 8192

/** Exact for every cell within the coordinate limit. */
const keyOf = (/** @type {number} */ column, /** @type {number} */ row) => column * 2 ** 22 + row

/**
 * A changing set of items, found by their bounds. Each is filed once, under its south-west corner, in the
 * finest of a series of grids whose cells are at least its size.
 * @template T
 */
export class BoundsIndex {
  /** @type {Map<number, Map<number, { item: T, bounds: Bounds }[]>>} Cells by key, by their size. */
  #grids = new Map()

  /** @param {Bounds} bounds */
  #placeOf(bounds) {
    const extent = Math.max(bounds[2] - bounds[0], bounds[3] - bounds[1])
    let size = SMALLEST_CELL
    while (size < extent) size *= 4
    let grid = this.#grids.get(size)
    if (!grid) this.#grids.set(size, (grid = new Map()))
    return { grid, key: keyOf(Math.floor(bounds[0] / size), Math.floor(bounds[1] / size)) }
  }

  /**
   * @param {T} item
   * @param {Bounds} bounds
   */
  add(item, bounds) {
    const { grid, key } = this.#placeOf(bounds)
    const cell = grid.get(key)
    if (cell) cell.push({ item, bounds })
    else grid.set(key, [{ item, bounds }])
  }

  /**
   * @param {T} item
   * @param {Bounds} bounds As it was added with.
   */
  delete(item, bounds) {
    const { grid, key } = this.#placeOf(bounds)
    const cell = grid.get(key) ?? []
    cell.splice(cell.findIndex((entry) => entry.item === item) >>> 0, 1)
    if (!cell.length) grid.delete(key)
  }

  /**
   * The items whose bounds meet these, in no set order.
   * @param {Bounds} bounds
   */
  find(bounds) {
    /** @type {T[]} */
    const found = []
    const search = (/** @type {{ item: T, bounds: Bounds }[] | undefined} */ cell) => {
      if (cell) for (const entry of cell) if (boundsMeet(entry.bounds, bounds)) found.push(entry.item)
    }
    for (const [size, grid] of this.#grids) {
      const west = Math.floor(bounds[0] / size) - 1
      const south = Math.floor(bounds[1] / size) - 1
      const east = Math.floor(bounds[2] / size)
      const north = Math.floor(bounds[3] / size)
      if ((east - west) * (north - south) > grid.size) grid.forEach(search)
      else
        for (let column = west; column <= east; column++)
          for (let row = south; row <= north; row++) search(grid.get(keyOf(column, row)))
    }
    return found
  }
}
