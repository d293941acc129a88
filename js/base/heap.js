import { LARGEST_KEPT_BYTES, readText } from './instance.js'

/** @import { Exports } from './instance.js' */
/** @typedef {Uint8Array | Int32Array | Uint32Array | Float32Array | Float64Array} Column */
/** @typedef {number | boolean | Column | undefined} Argument */

/** In the order of cl_column_type in csrc/base/table.h. */
const COLUMN_TYPES = [Uint8Array, Int32Array, Uint32Array, Float32Array, Float64Array]

/** One wasm instance, and the means to move data in and out of it. */
export class Heap {
  #wasm
  #call

  /** @param {Exports} wasm */
  constructor(wasm) {
    this.#wasm = wasm
    this.#call = wasm.cl_current_call()
  }

  /** The instance's memory. Any call may grow it, which detaches this buffer and all views of it. */
  get buffer() {
    return this.#wasm.memory.buffer
  }

  /**
   * Returns a pointer to room that lasts until `end`.
   * @param {number} bytes
   */
  alloc(bytes) {
    return this.#wasm.cl_call_alloc(this.#call, Math.min(bytes, 2 ** 32 - 1)) >>> 0
  }

  /**
   * Returns a pointer to a copy that lasts until `end`.
   * @param {Column} array
   */
  copyIn(array) {
    const pointer = this.alloc(array.byteLength)
    new Uint8Array(this.buffer).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), pointer)
    return pointer
  }

  /**
   * Calls an export whose first parameter is the `cl_call`. Typed arrays are copied in and passed as
   * pointers, and `undefined` is 0 or NULL.
   * @param {string} name
   * @param {...Argument} args
   */
  call(name, ...args) {
    return this.#wasm[name](
      this.#call,
      ...args.map((arg) => (typeof arg === 'object' ? this.copyIn(arg) : +(arg ?? 0))),
    )
  }

  /**
   * Calls an export that returns a table, and gives views of its columns that last until the next call.
   * @param {string} name
   * @param {...Argument} args
   * @returns {any} typed arrays by column name, which the caller gives a type
   */
  table(name, ...args) {
    const pointer = this.call(name, ...args) >>> 0
    const { buffer } = this
    const words = new Uint32Array(buffer, pointer)
    /** @type {Record<string, Column>} */
    const columns = {}
    for (let i = 0; words[i]; i += 4)
      columns[readText(this.#wasm.memory, words[i])] = new COLUMN_TYPES[words[i + 1]](
        buffer,
        words[i + 2],
        words[i + 3],
      )
    return columns
  }

  /** Releases all that was allocated for the calls so far. */
  end() {
    this.#wasm.cl_call_end(this.#call)
  }
}

/**
 * Returns a function that lends a heap to `work`, whose result must hold no view of it.
 * @param {() => Exports} instantiate
 * @returns {<T>(work: (heap: Heap) => T) => T}
 */
export function heapLender(instantiate) {
  /** @type {Heap | undefined} */
  let idle
  return (work) => {
    const heap = idle ?? new Heap(instantiate())
    // The heap is off the shelf while in use, so one that throws is dropped and a nested call gets its own.
    idle = undefined
    const result = work(heap)
    heap.end()
    if (heap.buffer.byteLength <= LARGEST_KEPT_BYTES) idle = heap
    return result
  }
}

/**
 * Copies columns into one new, transferable ArrayBuffer.
 * @template {Record<string, Column>} T
 * @param {T} columns
 * @returns {T & { buffer: ArrayBuffer }}
 */
export function packColumns(columns) {
  const padded = (/** @type {Column} */ column) => Math.ceil(column.byteLength / 8) * 8
  const buffer = new ArrayBuffer(Object.values(columns).reduce((sum, column) => sum + padded(column), 0))
  /** @type {any} */
  const packed = { buffer }
  let offset = 0
  for (const [name, column] of Object.entries(columns)) {
    const Type = /** @type {Float64ArrayConstructor} */ (column.constructor)
    packed[name] = new Type(buffer, offset, column.length)
    packed[name].set(column)
    offset += padded(column)
  }
  return packed
}
