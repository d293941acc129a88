import { withSnapshotHeap } from './module.js'

/** A rectangle of heights that never changes, though it may be compressed. */
export class Tile {
  /** @type {Float32Array | Uint8Array} */
  #data
  #columns
  #rows

  /**
   * @param {Float32Array} heights Which the tile takes over.
   * @param {number} columns
   */
  constructor(heights, columns) {
    this.#data = heights
    this.#columns = columns
    this.#rows = heights.length / columns
  }

  compress() {
    const data = this.#data
    if (data instanceof Uint8Array) return
    this.#data = withSnapshotHeap((heap) =>
      heap.table('cl_pack_heights', data, this.#columns, this.#rows).bytes.slice(),
    )
  }

  /** @returns {Float32Array} Not to be changed. */
  heights() {
    const data = this.#data
    if (data instanceof Float32Array) return data
    return withSnapshotHeap((heap) =>
      heap.table('cl_unpack_heights', data, data.length, this.#columns, this.#rows).heights.slice(),
    )
  }
}
