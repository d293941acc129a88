// A copy of the survey's terrain, kept up to date from the patches in its change events.

import { elevationAt } from 'city-layout'

/** @import { Bounds, Point, Terrain } from 'city-layout' */

/** @type {(terrain: Terrain) => Bounds} */
export const extentOf = ({ origin: [x, z], columns, rows, cellSize }) => [
  x,
  z,
  x + (columns - 1) * cellSize,
  z + (rows - 1) * cellSize,
]

/**
 * @param {Terrain} terrain Changed in place.
 * @param {Terrain} patch
 */
export function applyPatch(terrain, { origin, columns, rows, heights }) {
  const [column, row] = origin.map((at, axis) => Math.round((at - terrain.origin[axis]) / terrain.cellSize))
  for (let i = 0; i < rows; i++)
    terrain.heights.set(
      heights.subarray(i * columns, (i + 1) * columns),
      (row + i) * terrain.columns + column,
    )
}

/**
 * The height of the ground, which runs on level past the terrain's edge as `platMesh` has it.
 * @param {Terrain} terrain
 * @param {Point} point
 */
export function heightAt(terrain, [x, z]) {
  const [west, south, east, north] = extentOf(terrain)
  return elevationAt(terrain, [Math.max(west, Math.min(x, east)), Math.max(south, Math.min(z, north))]) ?? 0
}
