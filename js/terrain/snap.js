import { checkKeys, checkNumber } from '../base/check.js'
import { withPlanHeap } from '../base/plan-module.js'
import { boundsAround } from '../geometry/bounds.js'
import { copyRoadsIn, packRoads } from '../geometry/roads.js'
import { checkPoint } from '../geometry/shapes.js'
import { checkInterval } from './contours.js'
import { checkTerrain, copyTerrainIn, patchUnder } from './terrain.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Road } from '../geometry/roads.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Terrain } from './terrain.js' */

/**
 * @typedef {object} SnapOptions
 * @property {number} [cell] The distance between grid lines. Default 1000.
 * @property {number} [tolerance] The farthest that the point may move. Default 500.
 * @property {number} [interval] The height between contours. Default 1000.
 */

/**
 * @typedef {object} Snap
 * @property {Point} point
 * @property {'road' | 'contour' | 'grid' | 'none'} kind
 * @property {string} [roadId] Of the road snapped to, if it has an id.
 * @property {number} [elevation] Of the contour snapped to.
 */

/** @type {readonly Snap['kind'][]} In the order of cl_snap_kind in csrc/terrain/snap.h. */
const KINDS = ['none', 'road', 'contour', 'grid']
export const SNAP_KEYS = ['cell', 'tolerance', 'interval']
const MOST_CELLS_IN_TOLERANCE = 1000

/**
 * @param {Point} point
 * @param {SnapOptions} options
 * @param {Terrain | undefined} terrain
 * @param {(bounds: Bounds) => readonly Road[]} roadsNear
 * @returns {Snap}
 */
export function snapTo(point, { cell = 1000, tolerance = 500, interval }, terrain, roadsNear) {
  checkPoint('point', point)
  checkNumber('cell', cell, 1, 1e7)
  checkNumber('tolerance', tolerance, 0, MOST_CELLS_IN_TOLERANCE * cell)
  const levels = checkInterval(interval)
  const reach = boundsAround(point, tolerance)
  const roads = roadsNear(reach)
  const packed = packRoads(roads)
  return withPlanHeap((heap) => {
    const ground = terrain && copyTerrainIn(heap, terrain, patchUnder(terrain, reach))
    const { snap } = heap.table(
      'cl_snap',
      ...point,
      tolerance,
      cell,
      copyRoadsIn(heap, packed),
      ground,
      levels,
    )
    /** @type {Snap} */
    const found = { point: [snap[0], snap[1]], kind: KINDS[snap[2]] }
    if (found.kind === 'contour') found.elevation = snap[3]
    if (found.kind === 'road' && roads[snap[3]].id !== undefined) found.roadId = roads[snap[3]].id
    return found
  })
}

/**
 * Moves a point to the first of these within the tolerance: a road's end, a road's centreline, the crossing
 * of a grid line and a contour, the crossing of two grid lines.
 * @param {Point} point
 * @param {SnapOptions & { terrain?: Terrain, roads?: readonly Road[] }} [options]
 */
export function snapPoint(point, options = {}) {
  checkKeys('options', options, [...SNAP_KEYS, 'terrain', 'roads'])
  const { terrain, roads = [] } = options
  if (terrain !== undefined) checkTerrain(terrain)
  return snapTo(point, options, terrain, () => roads)
}
