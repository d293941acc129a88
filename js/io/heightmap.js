import { checkChoice, checkInteger, checkKeys, checkNumber, checkRange, refuse } from '../base/check.js'
import { heapLender } from '../base/heap.js'
import { instantiator } from '../base/instance.js'
import { rasterWasm } from '../generated/raster.js'
import { checkBounds } from '../geometry/bounds.js'
import { checkPoint } from '../geometry/shapes.js'
import { HIGHEST } from '../terrain/terrain.js'
import { checkGeoreference } from './georeference.js'
import { LATTICE_STEP, placeRaster } from './heightmap-placement.js'
import { openASCII } from './raster-ascii.js'
import { ENCODINGS } from './raster.js'
import { checkBytes, decodeText } from './text.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Terrain } from '../terrain/terrain.js' */
/** @import { CRS, Georeference } from './georeference.js' */
/** @import { Encoding, Samples } from './raster.js' */

/**
 * Lengths and heights are centimetres.
 * @typedef {object} HeightmapOptions
 * @property {Georeference | undefined} [georeference] That of the file to line up with. By default the heightmap's middle.
 * @property {string | number} [crs] As for `fromGeoJSON`. By default the file's own.
 * @property {number} [cellSize] The distance between a picture's pixels. For a file with a position, the size to resample it to.
 * @property {Point} [origin] Where a picture's bottom left pixel stands. Default `[0, 0]`.
 * @property {[zoom: number, x: number, y: number]} [tile] The web map tile that a picture is.
 * @property {Bounds} [bounds] Read only what covers this part of the city.
 * @property {Encoding} [encoding] By default, told from the colours.
 * @property {[black: number, white: number]} [heightRange] The heights of black and white in a grey picture.
 * @property {number} [heightScale] The height of one unit of the file's numbers.
 * @property {number} [noData] The number that marks a cell with no data. By default the file's own.
 * @property {number} [fillHeight] The height of such cells. By default they are filled smoothly from around.
 */

const withRasterHeap = /* @__PURE__ */ heapLender(/* @__PURE__ */ instantiator(rasterWasm))

const DEEPEST_ZOOM = 24

/** @type {Record<keyof HeightmapOptions, (name: string, value: any) => unknown>} */
const CHECKS = {
  georeference: (_, value) => checkGeoreference(value),
  crs: () => {},
  cellSize: (name, value) => checkNumber(name, value, 1, 1e6),
  origin: checkPoint,
  tile(name, value) {
    if (!Array.isArray(value) || value.length !== 3) refuse(name, value, '[zoom, x, y]')
    const last = 2 ** checkInteger("the tile's zoom", value[0], 0, DEEPEST_ZOOM) - 1
    checkInteger("the tile's x", value[1], 0, last)
    checkInteger("the tile's y", value[2], 0, last)
  },
  bounds: checkBounds,
  encoding: (name, value) => checkChoice(name, value, ENCODINGS),
  heightRange(name, value) {
    if (!Array.isArray(value)) refuse(name, value, '[black, white]')
    checkRange(name, value, checkNumber, -HIGHEST, HIGHEST)
  },
  heightScale: (name, value) => checkNumber(name, value, -HIGHEST, HIGHEST),
  noData: (name, value) => checkNumber(name, value, -Infinity, Infinity),
  fillHeight: (name, value) => checkNumber(name, value, -HIGHEST, HIGHEST),
}

/** geotiff.js imports web-worker, which throws in a Node thread that was started with no `workerData`. */
function importTIFF() {
  /** @type {{ workerData: unknown } | undefined} */
  const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads')
  if (threads) threads.workerData ??= {}
  return import('./raster-tiff.js')
}

/**
 * Each decoder is loaded when its format first turns up.
 * @param {Uint8Array} bytes
 * @param {Encoding} [encoding]
 */
async function decode(bytes, encoding) {
  if (!bytes.length) throw new TypeError('the file is empty')
  const start = String.fromCharCode(...bytes.subarray(0, 4))
  if (start === '\x89PNG') return (await import('./raster-png.js')).openPNG(bytes, encoding)
  if (['II*\0', 'MM\0*', 'II+\0', 'MM\0+'].includes(start))
    return (await importTIFF()).openTIFF(bytes, encoding)
  return openASCII(decodeText(bytes, 'a PNG, a TIFF or an ESRI ASCII grid'))
}

/**
 * Checks the options, and reads enough of a file to place it.
 * @param {import('./text.js').Bytes} bytes
 * @param {HeightmapOptions} options
 */
export async function openHeightmap(bytes, options) {
  checkKeys('options', options, Object.keys(CHECKS))
  for (const [name, check] of Object.entries(CHECKS)) {
    const value = options[/** @type {keyof HeightmapOptions} */ (name)]
    if (value !== undefined) check(name, value)
  }
  const raster = await decode(checkBytes('bytes', bytes), options.encoding)
  if (raster.columns < 2 || raster.rows < 2)
    throw new RangeError(`the heightmap has ${raster.columns} × ${raster.rows} samples, but needs 2 × 2`)
  return raster
}

/**
 * @param {Samples} samples
 * @param {CRS | 'local'} crs
 * @param {HeightmapOptions} options
 * @returns {[scale: number, offset: number]}
 */
function verticalScale({ scale, offset = 0, white, assumesMetres }, crs, { heightRange, heightScale }) {
  if (heightRange) {
    if (heightScale !== undefined) throw new TypeError('give `heightRange` or `heightScale`, not both')
    if (!white) throw new TypeError('`heightRange` is for grey pictures, but this file holds heights')
    return [(heightRange[1] - heightRange[0]) / white, heightRange[0]]
  }
  if (heightScale !== undefined) return [heightScale, 0]
  if (assumesMetres && crs !== 'local' && !crs.inDegrees && crs.unit !== 1)
    throw new TypeError(
      'the map is in feet and does not say whether its heights are too; give `heightScale`, the height of one unit',
    )
  if (scale !== undefined) return [scale, offset]
  throw new TypeError(
    'the file does not say what heights its numbers stand for; give `heightRange`, the heights of black ' +
      'and white, or `heightScale`, the height of one unit',
  )
}

/**
 * Reads a PNG, a GeoTIFF or an ESRI ASCII grid onto the city's plane.
 * @param {import('./text.js').Bytes} bytes
 * @param {HeightmapOptions} [options]
 * @returns {Promise<Terrain & { georeference: Georeference, filled: number }>} `filled` counts the file's
 *   cells that had no data.
 */
export async function readHeightmap(bytes, options = {}) {
  const raster = await openHeightmap(bytes, options)
  const { grid, crs, georeference, patch, lattice } = placeRaster(raster, options)
  const samples = await raster.read(patch)
  const [scale, offset] = verticalScale(samples, crs, options)

  return withRasterHeap((heap) => {
    const source = heap.call('cl_raster_from', samples.values, patch.columns, patch.rows)
    const noData = options.noData ?? samples.noData ?? NaN
    const [filled, low, high] = heap.table('cl_raster_scale', source, noData, scale, offset).summary
    if (low > high && options.fillHeight === undefined)
      throw new RangeError('no cell of the heightmap has data; give `fillHeight`, or another `noData`')
    if (low < -HIGHEST || high > HIGHEST)
      throw new RangeError(
        `the heights run from ${low / 100} m to ${high / 100} m; check \`noData\` and \`heightScale\``,
      )
    if (filled) heap.call('cl_raster_fill', source, options.fillHeight ?? NaN)
    const { heights } = heap.table(
      'cl_raster_resample',
      source,
      lattice,
      LATTICE_STEP,
      grid.columns,
      grid.rows,
    )
    return { ...grid, heights: heights.slice(), georeference, filled }
  })
}
