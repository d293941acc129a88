import { checkPoint } from '../geometry/shapes.js'
import { checkHeights, checkTerrain, HIGHEST } from './terrain.js'

/** @import { Point } from '../geometry/shapes.js' */
/** @import { Terrain } from './terrain.js' */

/** How far off the terrain, in cells, a point still counts as on its edge: room for rounding. */
const EDGE_SLACK = 1e-6

/** @type {(value: number, most: number) => number} */
const clamp = (value, most) => (value > most ? most : value > 0 ? value : 0)

/**
 * The ground under a point of a checked terrain, or NaN off it. It gives the bits of cl_terrain_elevation,
 * but reads the caller's heights where they lie, since the C could only read a copy.
 * @param {Terrain} terrain
 * @param {number} x
 * @param {number} z
 * @param {number} [slack] A point this many cells off the terrain, or fewer, is moved to its edge.
 */
export function groundAt(terrain, x, z, slack = EDGE_SLACK) {
  const { columns, rows, cellSize, origin, heights } = terrain
  const rawU = (x - origin[0]) / cellSize
  const rawV = (z - origin[1]) / cellSize
  const u = clamp(rawU, columns - 1)
  const v = clamp(rawV, rows - 1)
  if (Math.abs(u - rawU) > slack || Math.abs(v - rawV) > slack) return NaN
  const column = Math.min(u | 0, columns - 2)
  const row = Math.min(v | 0, rows - 2)
  const at = row * columns + column
  const south = heights[at] + (heights[at + 1] - heights[at]) * (u - column)
  const north = heights[at + columns] + (heights[at + columns + 1] - heights[at + columns]) * (u - column)
  const ground = south + (north - south) * (v - row)
  if (!(Math.abs(ground) <= HIGHEST)) checkHeights(terrain, { column, row, columns: 2, rows: 2 })
  return ground
}

/**
 * The height of the ground at a point, or `undefined` off the terrain.
 * @param {Terrain} terrain
 * @param {Point} point
 * @returns {number | undefined}
 */
export function elevationAt(terrain, point) {
  checkPoint('point', point)
  const ground = groundAt(checkTerrain(terrain), point[0], point[1])
  return Number.isNaN(ground) ? undefined : ground
}
