import { instantiator } from '../base/instance.js'
import { gridWasm } from '../generated/grid.js'

/** @import { Request } from './options.js' */

const PAGE_BYTES = 2 ** 16

/** Wasm memory never shrinks, so a workspace larger than this, which holds a million cells, is let go. */
const LARGEST_KEPT_WORKSPACE = 32 * 2 ** 20

/** Where cl_grid_job (csrc/grid/grid.h) has its parts, in 32-bit words. */
const [FIELDS, ROADS, BLOCKS, LOTS, YARDS, START, END] = [2, 16, 17, 18, 19, 20, 21]

const instantiate = /* @__PURE__ */ instantiator(gridWasm)

/** An instance whose workspace is all the memory that is added to it. */
class Workspace {
  wasm = instantiate()
  base = this.wasm.memory.buffer.byteLength
  capacity = 0
  seed = new Float64Array()
  words = new Uint32Array()

  /** @param {number} bytes */
  reserve(bytes) {
    const { memory } = this.wasm
    const pages = Math.ceil((bytes - this.capacity) / PAGE_BYTES)
    try {
      memory.grow(pages)
    } catch (cause) {
      throw new RangeError('out of memory', { cause })
    }
    this.capacity += pages * PAGE_BYTES
    this.seed = new Float64Array(memory.buffer, this.base, 1)
    this.words = new Uint32Array(memory.buffer, this.base, END + 1)
  }
}

/** @type {Workspace | undefined} */
let idle

/**
 * Lays out a city. Its columns are from `start` to `end` of `buffer`, until the next call.
 * @param {Request} request
 * @param {number} limit The most cells, and the most lots, that the caller will take.
 */
export function run({ seed, fields, window, windowed }, limit) {
  if (window.width * window.depth > limit) {
    const name = windowed ? 'window.width × window.depth' : 'width × depth'
    throw new RangeError(
      `${name} must be at most ${limit} cells, but is ${window.width} × ${window.depth}; ` +
        'take the city one smaller window at a time',
    )
  }
  const space = idle ?? new Workspace()
  idle = undefined
  let needed = PAGE_BYTES
  do {
    if (needed > space.capacity) space.reserve(needed)
    const { words } = space
    space.seed[0] = seed
    for (let i = 0; i < fields.length; i++) words[FIELDS + i] = fields[i]
    needed = space.wasm.cityLayout(space.base, space.capacity)
    // Only a window can do this, by touching blocks that are far larger than it is.
    if (words[LOTS] > limit)
      throw new RangeError(`window must touch at most ${limit} lots; make it, or blockMax, smaller`)
  } while (needed > space.capacity)
  if (space.capacity <= LARGEST_KEPT_WORKSPACE) idle = space
  const { words, base } = space
  return {
    buffer: words.buffer,
    start: base + words[START],
    end: base + words[END],
    roads: words[ROADS],
    blocks: words[BLOCKS],
    lots: words[LOTS],
    yards: words[YARDS],
  }
}
