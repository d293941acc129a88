import { refuse } from '../base/check.js'

/** @typedef {[x: number, z: number]} Point Centimetres: x east, z north. */
/** @typedef {Point[] | { polygon: Point[], holes?: Point[][] }} Area A ring, or a ring with holes. */

/** 100,000 km: beyond any map projection, and near enough that a double resolves 0.0001 mm. */
export const FARTHEST = 1e10

/**
 * @param {unknown} value
 * @returns {value is Point}
 */
export function isPoint(value) {
  if (!Array.isArray(value) || value.length !== 2) return false
  const x = value[0]
  const z = value[1]
  return typeof x === 'number' && typeof z === 'number' && Math.abs(x) <= FARTHEST && Math.abs(z) <= FARTHEST
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {Point}
 */
export function checkPoint(name, value) {
  if (isPoint(value)) return value
  const outOfRange = Array.isArray(value) && value.length === 2 && value.every((n) => typeof n === 'number')
  return refuse(
    name,
    value,
    `[x, z], two numbers within ±${FARTHEST} cm`,
    outOfRange ? RangeError : TypeError,
  )
}

/**
 * Checks a list of at least `least` points, and returns it as x,z pairs.
 * @param {string} name
 * @param {unknown} points
 * @param {number} least
 */
export function flattenPoints(name, points, least) {
  if (!Array.isArray(points) || points.length < least)
    refuse(name, points, `an array of at least ${least} points`)
  const flat = new Float64Array(2 * points.length)
  for (let i = 0; i < points.length; i++) {
    const point = isPoint(points[i]) ? points[i] : checkPoint(`${name}[${i}]`, points[i])
    flat[2 * i] = point[0]
    flat[2 * i + 1] = point[1]
  }
  return flat
}

/**
 * The x,z pairs numbered `from` up to `to`, as points.
 * @param {Float64Array} flat
 * @returns {Point[]}
 */
export function toPoints(flat, from = 0, to = flat.length / 2) {
  const points = new Array(to - from)
  for (let i = from; i < to; i++) points[i - from] = [flat[2 * i], flat[2 * i + 1]]
  return points
}
