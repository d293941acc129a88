import { checkKeys, checkNumber } from '../base/check.js'
import { withPlanHeap } from '../base/plan-module.js'
import { seedNumber } from '../base/seed.js'
import { FARTHEST } from '../geometry/shapes.js'
import { checkGrid, HIGHEST } from './terrain.js'

/**
 * @typedef {object} TerrainOptions
 * @property {number} [columns] Default 257.
 * @property {number} [rows] Default `columns`.
 * @property {number} [cellSize] Default 1000.
 * @property {import('../geometry/shapes.js').Point} [origin] Default `[0, 0]`.
 * @property {import('../base/seed.js').Seed} [seed] Default 1.
 * @property {number} [relief] The height of the highest sample; the lowest is 0. Default 5000.
 * @property {number} [hillSize] About how far apart the hills are. Default half the longer side, up to 2 km.
 */

const WIDEST_DEFAULT_HILL = 200_000

/**
 * Seeded, rolling hills.
 * @param {TerrainOptions} [options]
 * @returns {import('./terrain.js').Terrain}
 */
export function generateTerrain(options = {}) {
  checkKeys('options', options, ['columns', 'rows', 'cellSize', 'origin', 'seed', 'relief', 'hillSize'])
  const { columns = 257, rows = columns, cellSize = 1000, origin = [0, 0], seed = 1, relief = 5000 } = options
  checkGrid({ columns, rows, cellSize, origin })
  checkNumber('relief', relief, 0, HIGHEST)
  const halfSide = (Math.max(columns, rows) * cellSize) / 2
  const { hillSize = Math.max(cellSize, Math.min(halfSide, WIDEST_DEFAULT_HILL)) } = options
  const hillCells = checkNumber('hillSize', hillSize, cellSize, FARTHEST) / cellSize
  const number = seedNumber(seed)
  const heights = withPlanHeap((heap) =>
    heap.table('cl_generate_terrain', columns, rows, number, relief, hillCells).heights.slice(),
  )
  return { columns, rows, cellSize, origin: [origin[0], origin[1]], heights }
}
