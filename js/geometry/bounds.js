import { checkNumber, refuse } from '../base/check.js'
import { FARTHEST } from './shapes.js'

/** @import { Point } from './shapes.js' */
/** @typedef {[minX: number, minZ: number, maxX: number, maxZ: number]} Bounds */

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {Bounds}
 */
export function checkBounds(name, value) {
  if (!Array.isArray(value) || value.length !== 4) refuse(name, value, '[minX, minZ, maxX, maxZ]')
  for (let i = 0; i < 4; i++) checkNumber(`${name}[${i}]`, value[i], -FARTHEST, FARTHEST)
  if (value[0] >= value[2] || value[1] >= value[3])
    refuse(name, value, '[minX, minZ, maxX, maxZ], each min below its max', RangeError)
  return /** @type {Bounds} */ (value)
}

/** @returns {Bounds} Bounds that hold nothing, to be grown. */
export const emptyBounds = () => [Infinity, Infinity, -Infinity, -Infinity]

/**
 * Grows `bounds`, in place, to hold `points` with `margin` around each.
 * @param {Bounds} bounds
 * @param {readonly Point[]} points
 */
export function growBounds(bounds, points, margin = 0) {
  for (let i = 0; i < points.length; i++) {
    const x = points[i][0]
    const z = points[i][1]
    if (x - margin < bounds[0]) bounds[0] = x - margin
    if (z - margin < bounds[1]) bounds[1] = z - margin
    if (x + margin > bounds[2]) bounds[2] = x + margin
    if (z + margin > bounds[3]) bounds[3] = z + margin
  }
  return bounds
}

/**
 * @param {Bounds} a
 * @param {Bounds} b
 */
export const boundsMeet = (a, b) => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3]

/**
 * The square that reaches `reach` from a point.
 * @param {Readonly<import('./shapes.js').Point>} point
 * @param {number} reach
 * @returns {Bounds}
 */
export const boundsAround = ([x, z], reach) => [x - reach, z - reach, x + reach, z + reach]

/**
 * Grows `bounds`, in place, to hold `other`.
 * @param {Bounds} bounds
 * @param {Readonly<Bounds>} other
 */
export function joinBounds(bounds, other) {
  for (let i = 0; i < 2; i++) {
    bounds[i] = Math.min(bounds[i], other[i])
    bounds[i + 2] = Math.max(bounds[i + 2], other[i + 2])
  }
}
