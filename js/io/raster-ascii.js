// ESRI's ASCII grid.

import { show } from '../base/check.js'
import { checkSize, northUp, readerOf } from './raster.js'

/** @import { Raster } from './raster.js' */

const HEADER_LINE = /\s*(ncols|nrows|[xy]ll(?:corner|center)|cellsize|d[xy]|nodata_value)[ \t]+(\S+)/iy
const NO_NUMBER = /^(-?nan|\*|null|na)$/i

/**
 * Nothing else in the format uses a comma, so one is a decimal comma, as ArcGIS writes in many locales.
 * @param {string} word
 * @param {() => string} place
 */
function parseNumber(word, place) {
  const value = Number(word.replace(',', '.'))
  if (Number.isNaN(value) && !NO_NUMBER.test(word))
    throw new TypeError(`the grid has ${show(word)} ${place()}, where a number should be`)
  return value
}

/** @param {string} text */
function readHeader(text) {
  /** @type {Record<string, number>} */
  const fields = {}
  let end = (HEADER_LINE.lastIndex = 0)
  for (let match; (match = HEADER_LINE.exec(text)); end = HEADER_LINE.lastIndex) {
    const name = match[1].toLowerCase()
    fields[name] = parseNumber(match[2], () => `as its ${name}`)
  }
  if (!end)
    throw new TypeError(`the file should be a PNG, a TIFF or an ESRI ASCII grid, but begins ${show(text)}`)
  /** @type {(name: string, value: number, least?: number) => number} */
  const need = (name, value, least = -Infinity) => {
    if (Number.isFinite(value) && value > least) return value
    throw new TypeError(`the grid's header has no valid ${name}`)
  }
  const whole = (/** @type {string} */ name) => need(name, fields[name] % 1 ? NaN : fields[name], 0)
  const [columns, rows] = [whole('ncols'), whole('nrows')]
  const [width, height] = [fields.dx, fields.dy].map((side) => need('cellsize', fields.cellsize ?? side, 0))
  const west = need('xllcorner', fields.xllcenter ?? fields.xllcorner + width / 2)
  const south = need('yllcorner', fields.yllcenter ?? fields.yllcorner + height / 2)
  const affine = northUp(west, south + (rows - 1) * height, width, height)
  return { columns, rows, affine, noData: fields.nodata_value, end }
}

const [SPACE, MINUS, POINT, ZERO] = [32, 45, 46, 48]
/** Any more digits might overflow. */
const LONGEST_PLAIN = 300

/**
 * Reads the numbers after the header. Plain decimals, which nearly all are, need no string of their own.
 * @param {string} text
 * @param {number} start
 * @param {Float32Array} values
 * @returns {number} How many there are, which may be more than fit.
 */
function readNumbers(text, start, values) {
  let count = 0
  for (let at = start; at < text.length; at++) {
    let code = text.charCodeAt(at)
    if (code <= SPACE) continue
    const from = at
    const sign = code === MINUS ? -1 : 1
    let digits = 0
    let divisor = 0
    let isPlain = true
    for (at += +(sign < 0); at < text.length && (code = text.charCodeAt(at)) > SPACE; at++)
      if (code >= ZERO && code <= ZERO + 9) {
        digits = 10 * digits + (code - ZERO)
        divisor *= 10
      } else if (code === POINT && !divisor) divisor = 1
      else isPlain = false
    const digitCount = at - from - +(sign < 0) - +(divisor > 0)
    values[count++] =
      isPlain && digitCount > 0 && digitCount < LONGEST_PLAIN
        ? (sign * digits) / (divisor || 1)
        : parseNumber(text.slice(from, at), () => `on line ${text.slice(0, from).split(/\r\n?|\n/).length}`)
  }
  return count
}

/**
 * @param {string} text
 * @returns {Raster}
 */
export function openASCII(text) {
  const { columns, rows, affine, noData, end } = readHeader(text)
  checkSize({ columns, rows }, 'crop it, or convert it to GeoTIFF and give `bounds`')
  const values = new Float32Array(columns * rows)
  const count = readNumbers(text, end, values)
  if (count !== values.length)
    throw new RangeError(
      `the grid's header promises ${columns} × ${rows} = ${values.length} heights, but it has ${count}`,
    )
  return {
    columns,
    rows,
    affine,
    read: readerOf({ values, noData, scale: 100, assumesMetres: true }, columns),
  }
}
