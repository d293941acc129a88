import { emptyBounds, growBounds } from '../geometry/bounds.js'

/** @import { PlatRoad } from './types.js' */

/** @param {PlatRoad} road */
export const roadWidth = ({ width, bundle = [] }) =>
  width ?? bundle.reduce((sum, strip) => sum + strip.width, 0)

/**
 * Bounds that hold a road's corridor. No arc strays farther from its chord than its own height.
 * @param {PlatRoad} road
 */
export function roadBounds(road, bounds = emptyBounds()) {
  const { points, bulges = [] } = road
  const margin = roadWidth(road) / 2
  bulges.forEach((bulge, i) => {
    const [from, to] = [points[i], points[i + 1]]
    const chord = Math.hypot(to[0] - from[0], to[1] - from[1])
    growBounds(bounds, [from, to], margin + (Math.abs(bulge) * chord) / 2)
  })
  return growBounds(bounds, points, margin)
}
