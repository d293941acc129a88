// What the writers share about plats.

import { refuse } from '../base/check.js'

/** @import { Point } from '../geometry/shapes.js' */
/** @import { Parcel, Plat, PlatRoad } from '../plat/types.js' */

/**
 * A parcel, developed or not.
 * @typedef {Parcel & {
 *   building?: { footprint: Point[], floors: number, height: number, floorArea: number } | null,
 *   parking?: { polygon: Point[], stalls: Point[][], required: number } | null,
 *   violations?: { rule: string, message: string }[],
 * }} AnyParcel
 */

/**
 * @param {Plat} plat
 * @param {string} allowed
 */
export function checkPlat(plat, allowed = 'a plat, as subdivide and generateCity return') {
  if (![plat?.roads, plat?.parcels, plat?.yards].every(Array.isArray)) refuse('plat', plat, allowed)
}

/** @param {PlatRoad} road */
export const roadWidth = ({ width, bundle = [] }) =>
  width ?? bundle.reduce((sum, strip) => sum + strip.width, 0)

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
