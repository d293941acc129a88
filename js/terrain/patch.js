// Moving rectangles of samples in and out of a terrain.

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Patch, Terrain, TerrainGrid } from './terrain.js' */

/**
 * Copies a patch's heights, row by row, into `target`.
 * @param {Terrain} terrain
 * @param {Patch} patch
 * @param {Float32Array} [target]
 */
export function readPatch(
  terrain,
  { column, row, columns, rows },
  target = new Float32Array(columns * rows),
) {
  let from = row * terrain.columns + column
  if (columns === terrain.columns) target.set(terrain.heights.subarray(from, from + columns * rows))
  else
    for (let i = 0; i < rows; i++, from += terrain.columns)
      target.set(terrain.heights.subarray(from, from + columns), i * columns)
  return target
}

/**
 * @param {Terrain} terrain
 * @param {Patch} patch
 * @param {Float32Array} heights
 */
export function writePatch(terrain, { column, row, columns, rows }, heights) {
  for (let i = 0; i < rows; i++)
    terrain.heights.set(
      heights.subarray(i * columns, (i + 1) * columns),
      (row + i) * terrain.columns + column,
    )
}

/**
 * The box from a patch's first sample to its last.
 * @param {TerrainGrid} grid
 * @param {Patch} patch
 * @returns {Bounds}
 */
export function patchBounds({ cellSize, origin: [x, z] }, { column, row, columns, rows }) {
  return [
    x + column * cellSize,
    z + row * cellSize,
    x + (column + columns - 1) * cellSize,
    z + (row + rows - 1) * cellSize,
  ]
}

/**
 * A copy of a patch, as a terrain of its own.
 * @param {Terrain} terrain
 * @param {Patch} patch
 * @returns {Terrain}
 */
export function cropTerrain(terrain, patch) {
  const [x, z] = patchBounds(terrain, patch)
  const { columns, rows } = patch
  return { columns, rows, cellSize: terrain.cellSize, origin: [x, z], heights: readPatch(terrain, patch) }
}
