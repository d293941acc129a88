// A heightmap file as its decoders present it, whatever its format.

import { readPatch } from '../terrain/patch.js'
import { LONGEST_SIDE, MOST_SAMPLES } from '../terrain/terrain.js'

/** @import { Patch } from '../terrain/terrain.js' */
/** @import { CRS } from './georeference.js' */

/**
 * Where samples stand, in a file's coordinates: at `x + column * xPerColumn + row * xPerRow`, and so for y.
 * @typedef {{ x: number, xPerColumn: number, xPerRow: number, y: number, yPerColumn: number, yPerRow: number }} Affine
 */

/**
 * @typedef {object} Raster
 * @property {number} columns
 * @property {number} rows From the top of the picture.
 * @property {Affine} [affine] Absent if the file gives no position.
 * @property {() => CRS | undefined} [crs] Called only if the caller names none, since it may throw.
 * @property {(patch: Patch) => Promise<Samples> | Samples} read
 */

/**
 * @typedef {object} Samples
 * @property {Float32Array} values Row by row. NaN where there is no data.
 * @property {number} [noData]
 * @property {number} [scale] The centimetres in one unit, if the file settles it.
 * @property {boolean} [assumesMetres] Whether `scale` rests on custom, the file naming no unit.
 * @property {number} [offset] The height of 0, in centimetres.
 * @property {number} [white] The value of white, in a grey picture.
 */

/** @typedef {'grey' | 'terrarium' | 'terrain-rgb'} Encoding */

/** @type {readonly Encoding[]} */
export const ENCODINGS = ['grey', 'terrarium', 'terrain-rgb']

/**
 * @param {number} x The middle of the top left sample.
 * @param {number} y
 * @param {number} cellWidth
 * @param {number} cellHeight
 * @returns {Affine}
 */
export function northUp(x, y, cellWidth, cellHeight = cellWidth) {
  return { x, xPerColumn: cellWidth, xPerRow: 0, y, yPerColumn: 0, yPerRow: -cellHeight }
}

/**
 * @param {{ columns: number, rows: number }} size
 * @param {string} advice
 */
export function checkSize({ columns, rows }, advice) {
  if (columns * rows > MOST_SAMPLES || Math.max(columns, rows) > LONGEST_SIDE)
    throw new RangeError(
      `the heightmap has ${columns} × ${rows} samples, but may have ${MOST_SAMPLES} ` +
        `and ${LONGEST_SIDE} on a side; ${advice}`,
    )
}

/**
 * A `read` for samples that are all in memory.
 * @param {Samples} all
 * @param {number} stride
 * @returns {Raster['read']}
 */
export function readerOf(all, stride) {
  return (patch) =>
    patch.columns * patch.rows === all.values.length
      ? all
      : { ...all, values: readPatch({ columns: stride, heights: all.values }, patch) }
}

/**
 * Tells the encodings apart by red, which is 85 to 163 for any height on Earth in Terrarium, and at most 2
 * in Terrain-RGB.
 * @param {ArrayLike<number>} pixels
 * @param {number} channels
 * @param {number} white
 * @returns {Encoding}
 */
function encodingOf(pixels, channels, white) {
  if (channels < 3) return 'grey'
  let isGrey = true
  let isTerrarium = white === 255
  let isTerrainRGB = white === 255
  for (let i = 0; i < pixels.length; i += channels) {
    const red = pixels[i]
    if ((channels > 3 && !pixels[i + 3]) || !(red | pixels[i + 1] | pixels[i + 2])) continue
    isGrey &&= red === pixels[i + 1] && red === pixels[i + 2]
    isTerrarium &&= red >= 85 && red <= 163
    isTerrainRGB &&= red <= 2
  }
  if (isGrey) return 'grey'
  if (isTerrarium || isTerrainRGB) return isTerrarium ? 'terrarium' : 'terrain-rgb'
  throw new RangeError(
    'the picture is in colour, and its colours are neither Terrarium nor Terrain-RGB heights; ' +
      'give `encoding` as "grey" to read its red channel',
  )
}

/**
 * The heights in a picture's pixels. Transparent ones have no data, and nor have black ones among colours.
 * @param {ArrayLike<number>} pixels Grey or RGB, each with or without alpha.
 * @param {number} channels
 * @param {number} white
 * @param {Encoding} [encoding]
 * @returns {Samples}
 */
export function samplesOfPicture(pixels, channels, white, encoding = encodingOf(pixels, channels, white)) {
  if (encoding !== 'grey' && (channels < 3 || white !== 255))
    throw new RangeError(`\`encoding\` is "${encoding}", but the picture is not 8-bit colour`)
  if (channels === 1) return { values: new Float32Array(pixels), white }
  const values = new Float32Array(pixels.length / channels)
  const hasAlpha = channels % 2 === 0
  const inColour = encoding !== 'grey'
  const [step, base] = encoding === 'terrarium' ? [1 / 256, -32768] : [0.1, -10000]
  for (let i = 0, at = 0; i < values.length; i++, at += channels) {
    if (hasAlpha && !pixels[at + channels - 1]) values[i] = NaN
    else if (!inColour) values[i] = pixels[at]
    else values[i] = ((pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2] || NaN) * step + base
  }
  return inColour ? { values, scale: 100 } : { values, white }
}
