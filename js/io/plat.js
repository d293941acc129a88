// What the writers share about plats.

export { checkPlat } from '../plat/check-plat.js'

/** @import { Point } from '../geometry/shapes.js' */
/** @import { Parcel, PlatRoad } from '../plat/types.js' */

/**
 * A parcel, developed or not.
 * @typedef {Parcel & {
 *   building?: { footprint: Point[], floors: number, height: number, floorArea: number } | null,
 *   parking?: { polygon: Point[], stalls: Point[][], required: number } | null,
 *   violations?: { rule: string, message: string }[],
 * }} AnyParcel
 */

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
