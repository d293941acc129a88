// The columns of a plat. Item `i` of a kind owns the range from `…Starts[i]` up to `…Starts[i + 1]`.
// Points are x,z pairs, ids are read with `readIds`, and an index of -1 means none.

/** @import { Warning } from './types.js' */

/** What the numbers in `parcelEdgeKinds` stand for. */
export const EDGE_KINDS = /** @type {const} */ (['front', 'street', 'side', 'rear'])

/** What the numbers in `parcelModes` stand for. */
export const SUBDIVISION_MODES = /** @type {const} */ (['block', 'road-facing', 'junction'])

/**
 * @typedef {object} LotColumns
 * @property {Uint8Array} parcelIds
 * @property {Uint32Array} parcelStarts Into `parcelPoints` and `parcelEdgeKinds`.
 * @property {Float64Array} parcelPoints
 * @property {Uint8Array} parcelEdgeKinds
 * @property {Float64Array} parcelAreas
 * @property {Float64Array} parcelStations
 * @property {Int32Array} parcelFrontageEdges
 * @property {Int32Array} parcelSideEdges
 * @property {Int32Array} parcelBlocks
 * @property {Int32Array} parcelZones Into the `zones` option.
 * @property {Uint8Array} parcelModes
 * @property {Uint32Array} yardStarts Into `yardRingStarts`: an outline, then its holes.
 * @property {Uint32Array} yardRingStarts Into `yardPoints`.
 * @property {Float64Array} yardPoints
 * @property {Int32Array} yardBlocks
 */

/**
 * @typedef {object} NetworkColumns
 * @property {Float64Array} roadLengths
 * @property {Uint8Array} junctionIds
 * @property {Float64Array} junctionPositions
 * @property {Uint8Array} junctionMidSpan
 * @property {Uint8Array} junctionTight
 * @property {Uint32Array} junctionStarts Into `junctionRoads` and `junctionStations`.
 * @property {Uint32Array} junctionRoads A road that passes twice is listed twice.
 * @property {Float64Array} junctionStations
 * @property {Uint8Array} frontageIds
 * @property {Uint32Array} frontageRoads
 * @property {Uint8Array} frontageOnRight
 * @property {Uint32Array} frontageStarts Into `frontagePoints`.
 * @property {Float64Array} frontagePoints
 * @property {Float64Array} frontageTrims Pairs of `trimStart` and `trimEnd`.
 * @property {Uint8Array} blockIds
 * @property {Uint32Array} blockStarts Into `blockRingStarts`: an outline, then its holes.
 * @property {Uint32Array} blockRingStarts Into `blockPoints`.
 * @property {Float64Array} blockPoints
 * @property {Uint32Array} blockFrontageStarts Into the frontage edges. Those of open land follow the last block's.
 */

/** @typedef {{ kerbStarts: Uint32Array, kerbs: Float64Array }} KerbColumns Each ring of each block, for `subdivideBlock`. */
/** @typedef {LotColumns & NetworkColumns & KerbColumns} PlatColumns */

/** @typedef {LotColumns & NetworkColumns & { buffer: ArrayBuffer, roadIds: string[], warnings: Warning[] }} PlatBuffers */

/** The numbers in one cl_kerb of csrc/plat/kerbs.h. */
export const KERB_LENGTH = 9

/** @param {ArrayBufferView} column */
const padded = (column) => Math.ceil(column.byteLength / 8) * 8

/**
 * Copies the columns, but for the kerbs, into one new, transferable buffer.
 * @param {PlatColumns} columns
 * @param {string[]} roadIds
 * @param {Warning[]} warnings
 * @returns {PlatBuffers}
 */
export function toBuffers(columns, roadIds, warnings) {
  const names = /** @type {(keyof PlatColumns)[]} */ (Object.keys(columns)).filter(
    (name) => !name.startsWith('kerb'),
  )
  const buffer = new ArrayBuffer(names.reduce((sum, name) => sum + padded(columns[name]), 0))
  /** @type {any} */
  const packed = { buffer, roadIds, warnings }
  let offset = 0
  for (const name of names) {
    const column = columns[name]
    const Type = /** @type {Float64ArrayConstructor} */ (column.constructor)
    packed[name] = new Type(buffer, offset, column.length)
    packed[name].set(column)
    offset += padded(column)
  }
  return packed
}
