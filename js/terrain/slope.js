import { withPlanHeap } from '../base/plan-module.js'
import { checkTerrain, copyTerrainIn } from './terrain.js'

/**
 * The steepest grade at each sample, laid out as the heights are. 0.06 is 6%.
 * @param {import('./terrain.js').Terrain} terrain
 * @returns {Float32Array}
 */
export function slopeMap(terrain) {
  checkTerrain(terrain)
  return withPlanHeap((heap) => heap.table('cl_slope_map', copyTerrainIn(heap, terrain)).slopes.slice())
}
