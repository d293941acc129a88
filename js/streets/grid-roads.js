import { checkInteger, checkKeys, checkNumber, refuse } from '../base/check.js'
import { NARROWEST, WIDEST } from '../geometry/roads.js'

/** @import { Road } from '../geometry/roads.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { City, CityBuffers } from '../grid/types.js' */

/** @typedef {{ x: number, z: number, mask: number }} Cell */

/** The bits of a road's mask that lead back and on along each axis. */
const EAST_WEST = /** @type {const} */ ({ along: 'x', across: 'z', back: 8, on: 2 })
const NORTH_SOUTH = /** @type {const} */ ({ along: 'z', across: 'x', back: 4, on: 1 })

/**
 * @param {City | CityBuffers} city
 * @returns {Cell[]}
 */
function cellsOf(city) {
  const roads = city?.roads
  if (!Array.isArray(roads) && !ArrayBuffer.isView(roads?.mask))
    refuse('city', city, 'the result of cityLayout or cityLayoutBuffers')
  if (!Array.isArray(roads))
    return Array.from(roads.mask, (mask, i) => ({ x: roads.x[i], z: roads.z[i], mask }))
  for (const cell of roads) {
    checkInteger('each x of city.roads', cell?.x, 0, 2 ** 31)
    checkInteger('each z of city.roads', cell.z, 0, 2 ** 31)
    checkInteger('each mask of city.roads', cell.mask, 0, 15)
  }
  return roads
}

/**
 * The straight runs of cells along one axis, with a point at each end and each junction.
 * @param {Cell[]} cells
 * @param {typeof EAST_WEST | typeof NORTH_SOUTH} axis
 * @param {number} cellSize
 * @returns {Point[][]}
 */
function runsOf(cells, { along, across, back, on }, cellSize) {
  const line = cells.filter(({ mask }) => mask & (back | on))
  line.sort((a, b) => a[across] - b[across] || a[along] - b[along])
  /** @type {(cell: Cell, shift: number) => Point} */
  const pointOf = ({ x, z }, shift) =>
    along === 'x'
      ? [(x + 0.5 + shift) * cellSize, (z + 0.5) * cellSize]
      : [(x + 0.5) * cellSize, (z + 0.5 + shift) * cellSize]
  const joins = (/** @type {Cell | undefined} */ a, /** @type {Cell | undefined} */ b) =>
    a && b && a.mask & on && a[across] === b[across] && a[along] + 1 === b[along]

  /** @type {Point[][]} */
  const runs = []
  line.forEach((cell, i) => {
    // A street that leaves a window stops at the window's edge, where the next window's begins.
    if (!joins(line[i - 1], cell)) runs.push(cell.mask & back ? [pointOf(cell, -0.5)] : [])
    const run = runs[runs.length - 1]
    if (cell.mask !== (back | on)) run.push(pointOf(cell, 0))
    if (cell.mask & on && !joins(cell, line[i + 1])) run.push(pointOf(cell, 0.5))
  })
  return runs
}

/**
 * A grid city's streets as roads for `subdivide`, one cell wide. Cell (x, z) covers x to x + 1 and z to
 * z + 1, times `cellSize`.
 * @param {City | CityBuffers} city
 * @param {{ cellSize?: number }} [options] `cellSize` is in centimetres; default 1000.
 * @returns {Road[]}
 */
export function gridRoads(city, options = {}) {
  checkKeys('options', options, ['cellSize'])
  const { cellSize = 1000 } = options
  checkNumber('cellSize', cellSize, NARROWEST, WIDEST)
  const cells = cellsOf(city)
  /** @type {(cell: Cell) => Point} */
  const middleOf = ({ x, z }) => [(x + 0.5) * cellSize, (z + 0.5) * cellSize]
  const discs = cells.filter(({ mask }) => !mask).map((cell) => [middleOf(cell), middleOf(cell)])
  return [...runsOf(cells, EAST_WEST, cellSize), ...runsOf(cells, NORTH_SOUTH, cellSize), ...discs].map(
    (points) => ({ points, width: cellSize }),
  )
}
