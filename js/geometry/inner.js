import { withPlanHeap } from '../base/plan-module.js'
import { copyAreasIn, packAreas } from './areas.js'
import { toPoints } from './shapes.js'

/**
 * A point well inside each ring.
 * @param {readonly import('./shapes.js').Point[][]} rings
 */
export function innerPoints(rings) {
  const packed = packAreas(rings, (i) => `ring ${i}`)
  return withPlanHeap((heap) => toPoints(heap.table('cl_inner_points', copyAreasIn(heap, packed)).points))
}
