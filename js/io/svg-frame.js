import { checkKeys, checkNumber } from '../base/check.js'
import { checkBounds } from '../geometry/bounds.js'
import { PAPER } from './palette.js'

/** @import { Bounds } from '../geometry/bounds.js' */

/**
 * @typedef {object} SVGOptions
 * @property {Bounds} [bounds] The window to draw, in centimetres or cells. By default, everything.
 * @property {number} [width] In pixels. By default the longer side is 1200.
 */

/**
 * A drawing's window. Its user units are the city's own, from the window's north-west corner with y running
 * south, since viewers keep coordinates in single precision.
 * @typedef {object} Frame
 * @property {Bounds} bounds
 * @property {number} pixel The size of a pixel, in user units.
 * @property {string} opening The `<svg>` tag and the paper.
 */

const LONGER_SIDE = 1200

/** @param {number} value */
export const short = (value) => Number(value.toPrecision(6))

/**
 * @param {() => Bounds} boundsOfAll Called only if the options name no window.
 * @param {SVGOptions} options
 * @returns {Frame}
 */
export function frame(boundsOfAll, options) {
  checkKeys('options', options, ['bounds', 'width'])
  const bounds = options.bounds === undefined ? boundsOfAll() : checkBounds('bounds', options.bounds)
  const across = bounds[2] - bounds[0]
  const down = bounds[3] - bounds[1]
  const pixel =
    options.width === undefined
      ? Math.max(across, down) / LONGER_SIDE
      : across / checkNumber('width', options.width, 1, 1e6)
  const [width, height] = [across, down].map((side) => Math.max(1, Math.round(side / pixel)))
  const opening =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${across} ${down}" data-bounds="${bounds.join(' ')}">\n` +
    `<rect width="${across}" height="${down}" fill="${PAPER}"/>\n`
  return { bounds, pixel, opening }
}

/** Markup, and the characters that XML forbids or would turn into spaces. */
const UNSAFE = /[&<>"'\p{Cc}\p{Cs}\ufffe\uffff]/gu

/**
 * Text that is safe in an element or an attribute. What XML cannot hold becomes U+FFFD.
 * @param {string} text
 */
export function escapeText(text) {
  return text.replace(UNSAFE, (letter) =>
    `&<>"'\t\n\r`.includes(letter) ? `&#${letter.charCodeAt(0)};` : '\ufffd',
  )
}
