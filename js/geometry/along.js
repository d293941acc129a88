import { checkKeys, checkNumber } from '../base/check.js'
import { withPlanHeap } from '../base/plan-module.js'
import { copyRoadsIn, packRoads } from './roads.js'
import { FARTHEST } from './shapes.js'

/** @import { Point } from './shapes.js' */

/**
 * The place at a distance along a road's true arcs, and the unit vector that the road heads along there.
 * @param {import('./roads.js').Road} road
 * @param {number} distance From its first point. A distance past an end gives that end.
 * @param {{ offset?: number }} [options] `offset` moves the point to the left; negative, to the right.
 * @returns {{ point: Point, direction: Point }}
 */
export function pointAlong(road, distance, options = {}) {
  const packed = packRoads([road])
  checkNumber('distance', distance, -Infinity, Infinity)
  checkKeys('options', options, ['offset'])
  const { offset = 0 } = options
  checkNumber('offset', offset, -FARTHEST, FARTHEST)
  return withPlanHeap((heap) => {
    const { pose } = heap.table('cl_point_along', copyRoadsIn(heap, packed), distance, offset)
    return { point: [pose[0], pose[1]], direction: [pose[2], pose[3]] }
  })
}
