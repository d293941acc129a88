// The file that holds a plan or a survey: a JSON document and a terrain. See docs/plan-format.md.

import { refuse } from '../base/check.js'
import { checkGrid, checkHeights, checkTerrain, heightsAreSound, wholePatch } from '../terrain/terrain.js'
import { withSnapshotHeap } from './module.js'

/** @import { Heap } from '../base/heap.js' */
/** @import { Terrain } from '../terrain/terrain.js' */

const LONGEST_DOCUMENT = 2 ** 28
const LONGEST_FILE = 2 ** 30

/**
 * @param {object} document JSON data, whose key `terrain` is the container's.
 * @param {Terrain} [terrain]
 * @returns {Uint8Array}
 */
export function writeContainer(document, terrain) {
  if (terrain !== undefined) checkTerrain(terrain)
  const placing = terrain && { cellSize: terrain.cellSize, origin: terrain.origin }
  const text = new TextEncoder().encode(JSON.stringify({ ...document, terrain: placing }))
  if (text.length > LONGEST_DOCUMENT)
    throw new RangeError(`a file may hold ${LONGEST_DOCUMENT} bytes of JSON, but this needs ${text.length}`)
  return withSnapshotHeap((heap) => {
    const writer = heap.call('cl_writer_of', text, text.length, terrain?.columns, terrain?.rows)
    for (let written = 0; ;) {
      const { strip, file } = heap.table('cl_write_next', writer)
      if (file || !terrain) return file.slice()
      strip.set(terrain.heights.subarray(written, (written += strip.length)))
      if (!heightsAreSound(heap, strip)) checkHeights(terrain, wholePatch(terrain))
    }
  })
}

/**
 * Runs checks on what a file holds, and says of an error that it is the file's.
 * @template T
 * @param {() => T} check
 */
export function checkContents(check) {
  try {
    return check()
  } catch (cause) {
    throw new RangeError(`the file's contents are not valid: ${/** @type {Error} */ (cause).message}`, {
      cause,
    })
  }
}

/**
 * @param {Heap} heap
 * @param {number} reader
 * @param {import('../terrain/terrain.js').TerrainGrid} grid
 * @returns {Terrain}
 */
function readTerrain(heap, reader, grid) {
  checkContents(() => checkGrid(grid))
  const terrain = { ...grid, heights: new Float32Array(grid.columns * grid.rows) }
  for (let read = 0; read < terrain.heights.length;) {
    const { strip } = heap.table('cl_read_next', reader)
    terrain.heights.set(strip, read)
    read += strip.length
    if (!heightsAreSound(heap, strip)) checkContents(() => checkHeights(terrain, wholePatch(terrain)))
  }
  return terrain
}

/** @param {Uint8Array | ArrayBuffer} bytes */
function checkBytes(bytes) {
  const isView = ArrayBuffer.isView(bytes)
  // The tag, unlike instanceof, also knows a buffer made in another frame or context.
  if (!isView && bytes?.[Symbol.toStringTag] !== 'ArrayBuffer')
    refuse('bytes', bytes, 'a Uint8Array or an ArrayBuffer')
  const view = isView
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes)
  if (view.length > LONGEST_FILE)
    throw new RangeError(`the file has ${view.length} bytes, and no plan has over ${LONGEST_FILE}`)
  return view
}

/**
 * @param {Uint8Array | ArrayBuffer} bytes
 * @returns {{ document: Record<string, any>, terrain?: Terrain }} The document's contents are not checked.
 */
export function readContainer(bytes) {
  const file = checkBytes(bytes)
  return withSnapshotHeap((heap) => {
    const reader = heap.call('cl_reader_of', file, file.length)
    const { document: text, size } = heap.table('cl_read_document', reader, LONGEST_DOCUMENT)
    const [columns, rows] = size
    const { terrain: placing, ...document } = checkContents(() => ({
      ...JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(text)),
    }))
    const grid = { columns, rows, cellSize: placing?.cellSize, origin: placing?.origin }
    const terrain = rows ? readTerrain(heap, reader, grid) : undefined
    // Reading past the last strip checks that nothing follows it.
    heap.table('cl_read_next', reader)
    return { document, terrain }
  })
}
