import { checkKeys, checkNumber } from '../base/check.js'
import { withPlanHeap } from '../base/plan-module.js'
import { flattenPoints, toPoints } from './shapes.js'

/** @import { Point } from './shapes.js' */

/**
 * @typedef {object} FitOptions
 * @property {number} [tolerance] How far the curve and the stroke may be from each other. Default 100.
 * @property {number} [minRadius] No arc is tighter, even if the curve must leave the tolerance. Default 0.
 */

export const FIT_KEYS = ['tolerance', 'minRadius']
const WIDEST = 1e7

/** @param {FitOptions} options */
export function checkFitOptions({ tolerance = 100, minRadius = 0 }) {
  return [checkNumber('tolerance', tolerance, 1, WIDEST), checkNumber('minRadius', minRadius, 0, WIDEST)]
}

/**
 * Fits a few lines and arcs, which meet without a kink, to a rough stroke. They start and end where it does;
 * but a stroke that ends within the tolerance of its start becomes a smooth loop.
 * @param {readonly Point[]} stroke
 * @param {FitOptions} [options]
 * @returns {{ points: Point[], bulges: number[] }}
 */
export function fitArcSpline(stroke, options = {}) {
  const flat = flattenPoints('stroke', stroke, 2)
  checkKeys('options', options, FIT_KEYS)
  const limits = checkFitOptions(options)
  return withPlanHeap((heap) => {
    const { points, bulges } = heap.table('cl_fit_arc_spline', flat, stroke.length, ...limits)
    return { points: toPoints(points), bulges: Array.from(bulges) }
  })
}
