/** @import { Point } from '../geometry/shapes.js' */

/**
 * The middle of a span, and the bulge of each half.
 * @param {Point} from
 * @param {Point} to
 * @param {number} bulge
 * @returns {{ middle: Point, half: number }}
 */
export function halveArc([x0, z0], [x1, z1], bulge) {
  return {
    middle: [(x0 + x1 + (z1 - z0) * bulge) / 2, (z0 + z1 - (x1 - x0) * bulge) / 2],
    half: bulge / (1 + Math.sqrt(1 + bulge * bulge)),
  }
}
