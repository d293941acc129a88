import { checkChoice, checkKeys, checkNumber } from '../base/check.js'
import { withPlanHeap } from '../base/plan-module.js'
import { boundsAround } from '../geometry/bounds.js'
import { checkPoint, FARTHEST } from '../geometry/shapes.js'
import { groundAt } from './elevation.js'
import { cropTerrain, writePatch } from './patch.js'
import { checkTerrain, copyTerrainIn, HIGHEST, patchUnder, wholePatch } from './terrain.js'

/** @import { Patch, Terrain } from './terrain.js' */

/**
 * @typedef {object} Brush
 * @property {'raise' | 'lower' | 'flatten' | 'smooth'} tool
 * @property {import('../geometry/shapes.js').Point} center
 * @property {number} radius The effect fades to nothing at this distance.
 * @property {number} [amount] To raise or lower, centimetres at the centre: default 100. To flatten or
 *   smooth, a strength from 0 to 1: default 1.
 * @property {number} [elevation] What to flatten to. Default the ground at `center`.
 */

/** In the order of cl_tool in csrc/terrain/brush.h. */
const TOOLS = ['raise', 'lower', 'flatten', 'smooth']
/** How far smoothing looks, as a share of the radius. */
const BLUR_SHARE = 1 / 6

/**
 * What a brush would make of a checked terrain, which is left alone.
 * @param {Terrain} terrain
 * @param {Brush} brush
 * @returns {{ patch: Patch, heights: Float32Array }}
 */
export function brushedPatch(terrain, brush) {
  checkKeys('a brush', brush, ['tool', 'center', 'radius', 'amount', 'elevation'])
  const { tool, center, radius } = brush
  const toolIndex = checkChoice('tool', tool, TOOLS)
  const [x, z] = checkPoint('center', center)
  checkNumber('radius', radius, 1, FARTHEST)
  const isStrength = tool === 'flatten' || tool === 'smooth'
  const { amount = isStrength ? 1 : 100, elevation = groundAt(terrain, x, z, Infinity) } = brush
  checkNumber(isStrength ? `amount (the strength of ${tool})` : 'amount', amount, 0, isStrength ? 1 : HIGHEST)
  checkNumber('elevation', elevation, -HIGHEST, HIGHEST)

  const { cellSize } = terrain
  const blur = tool === 'smooth' ? Math.ceil((radius * BLUR_SHARE) / cellSize) : 0
  const patch = patchUnder(terrain, boundsAround(center, radius + blur * cellSize))
  const heights = withPlanHeap((heap) => {
    const copy = copyTerrainIn(heap, terrain, patch)
    return heap
      .table('cl_brush', copy, toolIndex, x, z, radius, amount, elevation, blur, HIGHEST)
      .heights.slice()
  })
  return { patch, heights }
}

/**
 * A new terrain: this one after a stroke of a brush.
 * @param {Terrain} terrain
 * @param {Brush} brush
 * @returns {Terrain}
 */
export function terraform(terrain, brush) {
  const { patch, heights } = brushedPatch(checkTerrain(terrain), brush)
  const brushed = cropTerrain(terrain, wholePatch(terrain))
  writePatch(brushed, patch, heights)
  return brushed
}
