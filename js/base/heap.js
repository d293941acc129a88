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
  /** @type {Map<number, string>} Column names by address; they are all constants. */
  #names = new Map()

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
    // Asking a small array for its buffer would move it out of the engine's heap, which is slow.
    const Type = /** @type {Float64ArrayConstructor} */ (array.constructor)
    if (array.length) new Type(this.buffer, pointer, array.length).set(array)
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
      columns[this.#nameAt(words[i])] = new COLUMN_TYPES[words[i + 1]](buffer, words[i + 2], words[i + 3])
    return columns
  }

  /** @param {number} pointer */
  #nameAt(pointer) {
    let name = this.#names.get(pointer)
    if (!name) this.#names.set(pointer, (name = readText(this.#wasm.memory, pointer)))
    return name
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
