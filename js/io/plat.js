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
