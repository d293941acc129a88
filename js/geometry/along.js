import { checkKeys, checkNumber, refuse } from '../base/check.js'
import { withPlanHeap } from '../base/plan-module.js'
import { copyRoadsIn, packRoads } from './roads.js'
import { FARTHEST } from './shapes.js'

/** @import { Road } from './roads.js' */
/** @import { Point } from './shapes.js' */

/**
 * @typedef {object} Place
 * @property {Point} point
 * @property {Point} direction The unit vector that the road heads along.
 */

/**
 * @typedef {object} AlongOptions
 * @property {number} [offset] Moves the point to the left; negative, to the right.
 */

/**
 * The place at a distance along a road's true arcs.
 * @param {Road} road
 * @param {number} distance From its first point. A distance past an end gives that end.
 * @param {AlongOptions} [options]
 * @returns {Place}
 */
export function pointAlong(road, distance, options) {
  return pointsAlong(road, [checkNumber('distance', distance, -Infinity, Infinity)], options)[0]
}

/**
 * What `pointAlong` gives for each distance, reading the road only once.
 * @param {Road} road
 * @param {readonly number[] | Float64Array} distances In any order.
 * @param {AlongOptions} [options]
 * @returns {Place[]}
 */
export function pointsAlong(road, distances, options = {}) {
  const packed = packRoads([road])
  if (!Array.isArray(distances) && !(distances instanceof Float64Array))
    refuse('distances', distances, 'an array or a Float64Array')
  const checked = Float64Array.from(distances, (/** @type {number} */ distance, i) =>
    checkNumber(`distances[${i}]`, distance, -Infinity, Infinity),
  )
  checkKeys('options', options, ['offset'])
  const { offset = 0 } = options
  checkNumber('offset', offset, -FARTHEST, FARTHEST)
  return withPlanHeap((heap) => {
    const { poses } = heap.table(
      'cl_points_along',
      copyRoadsIn(heap, packed),
      checked,
      checked.length,
      offset,
    )
    return Array.from(checked, (_, i) => ({
      point: [poses[4 * i], poses[4 * i + 1]],
      direction: [poses[4 * i + 2], poses[4 * i + 3]],
    }))
  })
}
