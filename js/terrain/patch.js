// Moving rectangles of samples in and out of a terrain.

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Patch, Terrain, TerrainGrid } from './terrain.js' */

/**
 * Copies a patch's heights, row by row, into `target`.
 * @param {Pick<Terrain, 'columns' | 'heights'>} terrain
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

/**
 * Copies what one patch's heights have of another's into it, and returns that.
 * @param {Float32Array} target
 * @param {Patch} to
 * @param {Float32Array} source
 * @param {Patch} from
 */
export function overlayPatch(target, to, source, from) {
  const column = Math.max(to.column, from.column)
  const columns = Math.min(to.column + to.columns, from.column + from.columns) - column
  for (let row = Math.max(to.row, from.row); row < Math.min(to.row + to.rows, from.row + from.rows); row++) {
    const start = (row - from.row) * from.columns + column - from.column
    target.set(source.subarray(start, start + columns), (row - to.row) * to.columns + column - to.column)
  }
  return target
}

/**
 * The least patch that holds each sample whose bits differ between two sets of a patch's heights.
 * @param {Float32Array} first
 * @param {Float32Array} second
 * @param {Patch} patch
 * @returns {Patch | undefined}
 */
export function differingPatch(first, second, { column, row, columns, rows }) {
  const a = new Int32Array(first.buffer, first.byteOffset, first.length)
  const b = new Int32Array(second.buffer, second.byteOffset, second.length)
  let [west, east, south, north] = [columns, -1, rows, -1]
  for (let up = 0; up < rows; up++) {
    let [from, to] = [up * columns, (up + 1) * columns - 1]
    while (from <= to && a[from] === b[from]) from++
    if (from > to) continue
    while (a[to] === b[to]) to--
    west = Math.min(west, from - up * columns)
    east = Math.max(east, to - up * columns)
    south = Math.min(south, up)
    north = up
  }
  if (north < 0) return undefined
  return { column: column + west, row: row + south, columns: east - west + 1, rows: north - south + 1 }
}
