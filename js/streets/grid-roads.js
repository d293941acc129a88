import { checkInteger, checkKeys, checkNumber, refuse } from '../base/check.js'
import { NARROWEST, WIDEST } from '../geometry/roads.js'

/** @import { Road } from '../geometry/roads.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { City, CityBuffers, GridRoad } from '../grid/types.js' */

/** @typedef {{ x: ArrayLike<number>, z: ArrayLike<number>, mask: ArrayLike<number> }} Cells */
/** @typedef {{ line: number, next: number, points: Point[] }} Run `next` is the cell that it leads on to. */

const ENDED = -1
const FARTHEST_CELL = 2 ** 31 - 1

/** The bits of a road's mask that lead back and on along each axis. */
const EAST_WEST = /** @type {const} */ ({ along: 'x', across: 'z', back: 8, on: 2 })
const NORTH_SOUTH = /** @type {const} */ ({ along: 'z', across: 'x', back: 4, on: 1 })

/** @type {(a: GridRoad, b: GridRoad) => number} */
const byRow = (a, b) => a.z - b.z || a.x - b.x

/**
 * The road cells, from south to north and then from west to east.
 * @param {City | CityBuffers} city
 * @returns {Cells}
 */
function cellsOf(city) {
  const roads = city?.roads
  if (!Array.isArray(roads))
    return ArrayBuffer.isView(roads?.mask)
      ? roads
      : refuse('city', city, 'the result of cityLayout or cityLayoutBuffers')
  const [x, z, mask] = [
    new Int32Array(roads.length),
    new Int32Array(roads.length),
    new Uint8Array(roads.length),
  ]
  let isInOrder = true
  for (let i = 0; i < roads.length; i++) {
    x[i] = checkInteger('each x of city.roads', roads[i]?.x, 0, FARTHEST_CELL)
    z[i] = checkInteger('each z of city.roads', roads[i].z, 0, FARTHEST_CELL)
    mask[i] = checkInteger('each mask of city.roads', roads[i].mask, 0, 15)
    isInOrder &&= !i || byRow(roads[i - 1], roads[i]) <= 0
  }
  return isInOrder ? { x, z, mask } : cellsOf(/** @type {City} */ ({ roads: roads.toSorted(byRow) }))
}

/**
 * The straight runs of cells along one axis, with a point at each end and each junction.
 * @param {Cells} cells
 * @param {typeof EAST_WEST | typeof NORTH_SOUTH} axis
 * @param {number} cellSize
 * @returns {Point[][]}
 */
function runsOf(cells, { along, across, back, on }, cellSize) {
  const { [along]: places, [across]: lines, mask } = cells
  /** @type {(line: number, place: number) => Point} */
  const pointOf = (line, place) =>
    along === 'x' ? [place * cellSize, (line + 0.5) * cellSize] : [(line + 0.5) * cellSize, place * cellSize]

  /** @type {Run[]} */
  const runs = []
  /** @type {Map<number, Run>} */
  const latest = new Map()
  for (let i = 0; i < mask.length; i++) {
    if (!(mask[i] & (back | on))) continue
    let run = latest.get(lines[i])
    // A street that leaves a window stops at the window's edge, where the next window's begins.
    if (!run || run.next !== places[i]) {
      run = { line: lines[i], next: ENDED, points: mask[i] & back ? [pointOf(lines[i], places[i])] : [] }
      latest.set(run.line, run)
      runs.push(run)
    }
    if (mask[i] !== (back | on)) run.points.push(pointOf(run.line, places[i] + 0.5))
    run.next = mask[i] & on ? places[i] + 1 : ENDED
  }
  for (const { line, next, points } of runs) if (next !== ENDED) points.push(pointOf(line, next))
  return runs.sort((a, b) => a.line - b.line).map(({ points }) => points)
}

/**
 * A road of no length for each cell that joins no other.
 * @param {Cells} cells
 * @param {number} cellSize
 */
function discsOf({ x, z, mask }, cellSize) {
  /** @type {(i: number) => Point} */
  const middleOf = (i) => [(x[i] + 0.5) * cellSize, (z[i] + 0.5) * cellSize]
  const discs = []
  for (let i = 0; i < mask.length; i++) if (!mask[i]) discs.push([middleOf(i), middleOf(i)])
  return discs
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
  return runsOf(cells, EAST_WEST, cellSize)
    .concat(runsOf(cells, NORTH_SOUTH, cellSize), discsOf(cells, cellSize))
    .map((points) => ({ points, width: cellSize }))
}
