// Where a heightmap's samples lie on the city's plane, and the square grid that stands in for them.

import { show } from '../base/check.js'
import { emptyBounds, growBounds } from '../geometry/bounds.js'
import { checkGrid } from '../terrain/terrain.js'
import { crsNamed } from './crs.js'
import { fitsDegrees, georeferenceAt, mappings, REACH, unwrap, WGS84 } from './georeference.js'
import { checkSize, northUp } from './raster.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Patch, TerrainGrid } from '../terrain/terrain.js' */
/** @import { CRS, Georeference } from './georeference.js' */
/** @import { HeightmapOptions } from './heightmap.js' */
/** @import { Mapping } from './interpolate.js' */
/** @import { Affine, Raster } from './raster.js' */

/** Exact positions are found for every so many samples, and those between are interpolated. */
export const LATTICE_STEP = 32
/** With no stated system, cells up to the first size are degrees (1 km), and from the second, metres. */
const [LARGEST_DEGREE_CELL, SMALLEST_METRE_CELL] = [0.01, 0.1]
const WEB_MERCATOR_WIDTH = 2 * Math.PI * 6378137
const POINTS_PER_SIDE = 16
/** The share of a cell that is put down to rounding. */
const CELL_SLACK = 1e-4

/** @type {(affine: Affine, column: number, row: number) => Point} */
const inFile = ({ x, xPerColumn, xPerRow, y, yPerColumn, yPerRow }, column, row) => [
  x + column * xPerColumn + row * xPerRow,
  y + column * yPerColumn + row * yPerRow,
]

/** @type {(affine: Affine, x: number, y: number) => Point} */
function inRaster({ x: x0, xPerColumn, xPerRow, y: y0, yPerColumn, yPerRow }, x, y) {
  const area = xPerColumn * yPerRow - xPerRow * yPerColumn
  return [
    ((x - x0) * yPerRow - (y - y0) * xPerRow) / area,
    ((y - y0) * xPerColumn - (x - x0) * yPerColumn) / area,
  ]
}

/**
 * The bounds of where a rectangle's edges go.
 * @param {Bounds} rectangle
 * @param {Mapping} mapping
 */
function mapBounds([left, low, right, high], mapping) {
  const bounds = emptyBounds()
  for (let i = 0; i <= POINTS_PER_SIDE; i++) {
    const x = left + ((right - left) * i) / POINTS_PER_SIDE
    const y = low + ((high - low) * i) / POINTS_PER_SIDE
    const points = [mapping(x, low), mapping(x, high), mapping(left, y), mapping(right, y)]
    growBounds(
      bounds,
      points.map((point) => (Number.isFinite(point[0] + point[1]) ? point : [Infinity, Infinity])),
    )
  }
  return bounds
}

/** @type {(patch: Patch | Raster & Partial<Patch>) => Bounds} In columns and rows. */
const extentOf = ({ column = 0, row = 0, columns, rows }) => [
  column,
  row,
  column + columns - 1,
  row + rows - 1,
]

/**
 * The system of a file that gives positions and does not say in what.
 * @param {Raster} raster
 * @param {Affine} affine
 * @param {Georeference} [georeference]
 * @returns {CRS | 'local'}
 */
function inferCRS(raster, affine, georeference) {
  const cell = Math.abs(affine.xPerColumn) + Math.abs(affine.yPerColumn)
  const fits = fitsDegrees(mapBounds(extentOf(raster), (...at) => inFile(affine, ...at)))
  if (fits && cell <= LARGEST_DEGREE_CELL) return WGS84
  if (fits && cell < SMALLEST_METRE_CELL)
    throw new RangeError(`cells of ${cell} may be degrees or metres; give \`crs\` as "EPSG:4326" or "local"`)
  if (typeof georeference !== 'object') return 'local'
  throw new TypeError(
    `the heightmap begins at ${show([affine.x, affine.y])} but does not say in what coordinate system; ` +
      'give `crs`, such as "EPSG:27700" or the text of its .prj file',
  )
}

/**
 * @param {Raster} raster
 * @param {HeightmapOptions} options
 * @returns {{ affine: Affine, crs: CRS | 'local' }}
 */
function positionOf(raster, { tile, origin, cellSize, crs, georeference }) {
  const { affine, columns, rows } = raster
  if (origin && (tile ?? affine))
    throw new TypeError('`origin` is for pictures, but this heightmap has a position')
  if (tile) {
    const side = WEB_MERCATOR_WIDTH / 2 ** tile[0]
    const west = tile[1] * side - WEB_MERCATOR_WIDTH / 2
    const north = WEB_MERCATOR_WIDTH / 2 - tile[2] * side
    const [width, height] = [side / columns, side / rows]
    return { affine: northUp(west + width / 2, north - height / 2, width, height), crs: crsNamed(3857) }
  }
  if (affine)
    return {
      affine,
      crs: crs === undefined ? (raster.crs?.() ?? inferCRS(raster, affine, georeference)) : crsNamed(crs),
    }
  if (cellSize === undefined)
    throw new TypeError(
      'the picture does not say how much ground it covers; give `cellSize`, the distance between its ' +
        'pixels, or `tile` if it is a web map tile',
    )
  if (!origin && typeof georeference === 'object')
    throw new TypeError(
      'the picture does not say where it lies; give `origin`, or `tile` if it is a web map tile',
    )
  const [x, z] = origin ?? [0, 0]
  return { affine: northUp(x / 100, (z + (rows - 1) * cellSize) / 100, cellSize / 100), crs: 'local' }
}

/**
 * The samples around `bounds`, which are in columns and rows, as far as the raster has them.
 * @param {Raster} raster
 * @param {Bounds} bounds
 * @returns {Patch}
 */
function patchAround({ columns, rows }, [left, top, right, bottom]) {
  if (!(right >= 0 && bottom >= 0 && left <= columns - 1 && top <= rows - 1))
    throw new RangeError(
      'the heightmap covers none of the ground wanted; if it is of the same place, check its `crs` or `origin`',
    )
  /** @type {(from: number, to: number, count: number) => [number, number]} */
  const span = (from, to, count) => {
    const first = Math.max(0, Math.min(Math.floor(from + CELL_SLACK), count - 2))
    return [first, Math.max(2, Math.min(Math.ceil(to - CELL_SLACK), count - 1) - first + 1)]
  }
  const [column, across] = span(left, right, columns)
  const [row, down] = span(top, bottom, rows)
  return { column, row, columns: across, rows: down }
}

/**
 * A square grid over a patch, as fine as the patch is in its finer direction.
 * @param {Patch} patch
 * @param {Mapping} toCity From columns and rows.
 * @param {boolean} isProjected
 * @param {number} [cellSize]
 * @returns {TerrainGrid}
 */
function gridOver(patch, toCity, isProjected, cellSize) {
  const bounds = mapBounds(extentOf(patch), toCity)
  if (isProjected && !bounds.every((side) => Math.abs(side) <= REACH))
    throw new RangeError(
      `the heightmap reaches over ${REACH / 1e5} km from the origin; check \`crs\` and \`georeference\`, ` +
        'or give `bounds`',
    )
  const [column, row] = [patch.column + patch.columns / 2, patch.row + patch.rows / 2]
  const [x, z] = toCity(column, row)
  const sides = [toCity(column + 1, row), toCity(column, row + 1)].map(([x1, z1]) =>
    Math.sqrt((x1 - x) * (x1 - x) + (z1 - z) * (z1 - z)),
  )
  // Rounding keeps the last digits of a projection, which differ between engines, out of the grid.
  const tidy = (/** @type {number} */ length) => (isProjected ? Math.round(length) : +length.toFixed(5)) + 0
  const [west, south, east, north] = bounds.map(tidy)
  const size = cellSize ?? tidy(Math.min(...sides))
  const [columns, rows] = [east - west, north - south].map((side) =>
    Math.max(2, Math.ceil(side / size - CELL_SLACK) + 1),
  )
  return { columns, rows, cellSize: size, origin: [west, south] }
}

/** @type {(raster: Raster, affine: Affine) => Point} */
const middleInFile = ({ columns, rows }, affine) => inFile(affine, (columns - 1) / 2, (rows - 1) / 2)

/**
 * Where a raster's middle is on the city's plane, when it has nothing to line up with.
 * @param {Raster} raster
 * @param {HeightmapOptions} options
 * @returns {Point}
 */
export function middleOfRaster(raster, options) {
  const { affine, crs } = positionOf(raster, options)
  return crs === 'local' ? mappings(crs, crs).toCity(...middleInFile(raster, affine)) : [0, 0]
}

/**
 * Plans the resampling of a raster.
 * @param {Raster} raster
 * @param {HeightmapOptions} options Already checked.
 * @returns {{ grid: TerrainGrid, crs: CRS | 'local', georeference: Georeference, patch: Patch, lattice: Float64Array }} the
 *   samples to read, and the lattice over them that `cl_raster_resample` takes
 */
export function placeRaster(raster, options) {
  const { affine, crs } = positionOf(raster, options)
  const middle = middleInFile(raster, affine)
  const georeference = options.georeference ?? georeferenceAt(crs, middle)
  const { toCity, toFile } = mappings(crs, georeference)
  /** @type {Mapping} */
  const toRaster = (...point) => {
    const [x, y] = toFile(...point)
    return inRaster(affine, crs !== 'local' && crs.inDegrees ? unwrap(x, middle[0]) : x, y)
  }

  const wanted = patchAround(raster, options.bounds ? mapBounds(options.bounds, toRaster) : extentOf(raster))
  const grid = gridOver(
    wanted,
    (...at) => toCity(...inFile(affine, ...at)),
    crs !== 'local',
    options.cellSize,
  )
  checkSize(grid, 'give `bounds`, or a larger `cellSize`')
  checkGrid(grid)
  const { columns, rows, cellSize, origin } = grid
  const [east, north] = [origin[0] + (columns - 1) * cellSize, origin[1] + (rows - 1) * cellSize]
  const patch = patchAround(raster, mapBounds([...origin, east, north], toRaster))
  checkSize(patch, 'give `bounds` to read a part of it')

  const [across, up] = [columns, rows].map((count) => Math.floor((count - 1) / LATTICE_STEP) + 2)
  const lattice = new Float64Array(2 * across * up)
  const pace = LATTICE_STEP * cellSize
  for (let i = 0; i < across * up; i++) {
    const [column, row] = toRaster(origin[0] + (i % across) * pace, origin[1] + Math.floor(i / across) * pace)
    lattice[2 * i] = column - patch.column
    lattice[2 * i + 1] = row - patch.row
  }
  return { grid, crs, georeference, patch, lattice }
}
