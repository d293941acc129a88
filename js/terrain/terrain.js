import { checkInteger, checkNumber, refuse } from '../base/check.js'
import { checkPoint } from '../geometry/shapes.js'
import { readPatch } from './patch.js'

/** @import { Heap } from '../base/heap.js' */
/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Point } from '../geometry/shapes.js' */

/**
 * A heightmap, in centimetres. The ground between samples is bilinear.
 * @typedef {object} Terrain
 * @property {number} columns Samples from west to east.
 * @property {number} rows Samples from south to north.
 * @property {number} cellSize The distance between samples.
 * @property {Point} origin Where the south-west sample stands.
 * @property {Float32Array} heights Row by row; row 0 is south.
 */

/** @typedef {Omit<Terrain, 'heights'>} TerrainGrid */
/** @typedef {{ column: number, row: number, columns: number, rows: number }} Patch A rectangle of samples. */

export const LONGEST_SIDE = 2 ** 15
export const MOST_SAMPLES = 2 ** 26
/** 100 km: beyond any mountain, and short of the huge numbers that stand for "no data". */
export const HIGHEST = 1e7

/**
 * Checks all of a terrain but its heights.
 * @param {TerrainGrid} grid
 */
export function checkGrid({ columns, rows, cellSize, origin }) {
  checkInteger('terrain.columns', columns, 2, LONGEST_SIDE)
  checkInteger('terrain.rows', rows, 2, LONGEST_SIDE)
  if (columns * rows > MOST_SAMPLES)
    throw new RangeError(`a terrain may have ${MOST_SAMPLES} samples, but this has ${columns} × ${rows}`)
  checkNumber('terrain.cellSize', cellSize, 1, 1e6)
  checkPoint('terrain.origin', origin)
}

/**
 * Checks a terrain's shape, in constant time. Its heights are checked as they are read.
 * @param {Terrain} terrain
 */
export function checkTerrain(terrain) {
  if (typeof terrain !== 'object' || !terrain)
    refuse('terrain', terrain, '{ columns, rows, cellSize, origin, heights }')
  checkGrid(terrain)
  const { columns, rows, heights } = terrain
  // The tag, unlike instanceof, also knows an array made in another frame or context.
  if (heights?.[Symbol.toStringTag] !== 'Float32Array') refuse('terrain.heights', heights, 'a Float32Array')
  if (heights.length !== columns * rows)
    refuse('terrain.heights.length', heights.length, `${columns} × ${rows} = ${columns * rows}`, RangeError)
  return terrain
}

/**
 * @param {TerrainGrid} grid
 * @returns {Patch}
 */
export const wholePatch = ({ columns, rows }) => ({ column: 0, row: 0, columns, rows })

/**
 * The samples that decide the ground inside `bounds`: at least 2 by 2, at the edge if `bounds` is outside.
 * @param {TerrainGrid} grid
 * @param {Readonly<Bounds>} bounds
 * @returns {Patch}
 */
export function patchUnder({ columns, rows, cellSize, origin }, bounds) {
  const cell = (/** @type {number} */ side, /** @type {number} */ count) =>
    Math.max(0, Math.min(count - 2, Math.floor((bounds[side] - origin[side % 2]) / cellSize)))
  const column = cell(0, columns)
  const row = cell(1, rows)
  return { column, row, columns: cell(2, columns) + 2 - column, rows: cell(3, rows) + 2 - row }
}

/**
 * Throws for the first height in `patch` that is not a number within the limits, naming its position.
 * @param {Terrain} terrain
 * @param {Patch} patch
 */
export function checkHeights({ columns, cellSize, origin, heights }, patch) {
  for (let row = patch.row; row < patch.row + patch.rows; row++)
    for (let column = patch.column; column < patch.column + patch.columns; column++) {
      const height = heights[row * columns + column]
      if (Math.abs(height) <= HIGHEST) continue
      const place = `x ${origin[0] + column * cellSize}, z ${origin[1] + row * cellSize}`
      checkNumber(`the height at column ${column}, row ${row} (${place})`, height, -HIGHEST, HIGHEST)
    }
}

/**
 * The quick form of `checkHeights`, for heights that lie in a heap.
 * @param {Heap} heap
 * @param {Float32Array} view
 */
export const heightsAreSound = (heap, view) =>
  heap.call('cl_floats_are_within', view.byteOffset, view.length, HIGHEST) !== 0

/**
 * Copies a patch of a checked terrain into a heap, checks its heights, and returns a pointer to its
 * `cl_terrain`.
 * @param {Heap} heap
 * @param {Terrain} terrain
 * @param {Patch} [patch] By default all of it; `patchUnder` gives what a smaller job needs.
 */
export function copyTerrainIn(heap, terrain, patch = wholePatch(terrain)) {
  const { column, row, columns, rows } = patch
  const pointer = heap.alloc(4 * columns * rows)
  const copy = readPatch(terrain, patch, new Float32Array(heap.buffer, pointer, columns * rows))
  if (!heightsAreSound(heap, copy)) checkHeights(terrain, patch)
  return heap.call(
    'cl_terrain_from',
    pointer,
    columns,
    rows,
    column,
    row,
    terrain.cellSize,
    ...terrain.origin,
  )
}
