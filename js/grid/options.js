import { checkBoolean, checkInteger, checkKeys, checkRange } from '../base/check.js'
import { seedNumber } from '../base/seed.js'

/** @import { CityOptions, GridRect } from './types.js' */

const LONGEST_SIDE = 2 ** 24

/** A block can come out at twice `blockMin`, and its size must fit 16 bits. */
const LONGEST_BLOCK = 2 ** 14

const OPTIONS = ['width', 'depth', 'seed', 'blockMin', 'blockMax', 'lotWidth', 'lotDepth', 'ring', 'window']
const WINDOW_OPTIONS = ['x', 'z', 'width', 'depth', 'owned']

/** What `cityLayout` uses for an option that is left out. */
export const cityDefaults = /* @__PURE__ */ Object.freeze({
  seed: 1,
  blockMin: 3,
  blockMax: 6,
  lotWidth: /* @__PURE__ */ Object.freeze([1, 2]),
  lotDepth: 2,
  ring: true,
})

/**
 * Checks one axis of a window, and returns its start and length within the grid.
 * @param {string} startName
 * @param {number} start
 * @param {string} lengthName
 * @param {number} length
 * @param {number} side
 */
function clip(startName, start, lengthName, length, side) {
  const { MAX_SAFE_INTEGER } = Number
  checkInteger(startName, start, -MAX_SAFE_INTEGER, MAX_SAFE_INTEGER)
  checkInteger(lengthName, length, 0, MAX_SAFE_INTEGER)
  const from = Math.min(Math.max(start, 0), side)
  return [from | 0, (Math.min(Math.max(start + length, 0), side) - from) | 0]
}

/**
 * @param {GridRect} window
 * @param {number} gridWidth
 * @param {number} gridDepth
 * @returns {GridRect}
 */
function clipWindow(window, gridWidth, gridDepth) {
  checkKeys('window', window, WINDOW_OPTIONS)
  const [x, width] = clip('window.x', window.x, 'window.width', window.width, gridWidth)
  const [z, depth] = clip('window.z', window.z, 'window.depth', window.depth, gridDepth)
  return { x, z, width, depth }
}

/**
 * Checks the options and fills in the defaults. `fields` is cl_grid_options (csrc/grid/grid.h) after its seed.
 * @param {CityOptions} options
 */
export function resolveOptions(options) {
  checkKeys('options', options, OPTIONS)
  const {
    width,
    depth,
    seed = cityDefaults.seed,
    blockMin = cityDefaults.blockMin,
    blockMax = cityDefaults.blockMax,
    lotWidth = cityDefaults.lotWidth,
    lotDepth = cityDefaults.lotDepth,
    ring = cityDefaults.ring,
  } = options
  checkInteger('width', width, 1, LONGEST_SIDE)
  checkInteger('depth', depth, 1, LONGEST_SIDE)
  checkInteger('blockMin', blockMin, 1, LONGEST_BLOCK)
  checkInteger('blockMax', blockMax, 1, LONGEST_BLOCK)
  if (blockMin > blockMax)
    throw new RangeError(`blockMax must be at least blockMin, which is ${blockMin}, but is ${blockMax}`)
  const [lotMin, lotMax] = checkRange('lotWidth', lotWidth, checkInteger, 1, LONGEST_BLOCK)
  checkInteger('lotDepth', lotDepth, 1, LONGEST_BLOCK)
  checkBoolean('ring', ring)
  const { window: asked = { x: 0, z: 0, width, depth } } = options
  const window = clipWindow(asked, width, depth)
  const { owned = false } = asked
  checkBoolean('window.owned', owned)
  // prettier-ignore
  const fields = [
    width, depth, blockMin, blockMax, lotMin, lotMax, lotDepth, +ring,
    window.x, window.z, window.width, window.depth, +owned,
  ]
  return { width, depth, window, windowed: asked === options.window, seed: seedNumber(seed), fields }
}

/** @typedef {ReturnType<typeof resolveOptions>} Request */
