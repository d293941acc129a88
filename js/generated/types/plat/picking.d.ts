import type { Area, Point } from '../geometry/shapes.js';
import type { Parcel, Plat } from './types.js';
/** @param {Parcel} parcel */
export declare const parcelBounds: (parcel: Parcel) => import("../geometry/bounds.js").Bounds;
/**
 * @template {Parcel} T
 * @param {Point} point
 * @param {(bounds: import('../geometry/bounds.js').Bounds) => T[]} near
 * @returns {T | undefined}
 */
export declare function pickParcel<T extends Parcel>(point: Point, near: (bounds: import('../geometry/bounds.js').Bounds) => T[]): T | undefined;
/**
 * The parcel at a point, if there is one.
 * @template {Plat} P
 * @param {P} plat
 * @param {Point} point
 * @returns {P['parcels'][number] | undefined}
 */
export declare function parcelAt<P extends Plat>(plat: P, point: Point): P['parcels'][number] | undefined;
/**
 * The parcels that share ground with an area, in the plat's order.
 * @template {Plat} P
 * @param {P} plat
 * @param {Area} area
 * @returns {P['parcels'][number][]}
 */
export declare function parcelsIn<P extends Plat>(plat: P, area: Area): P['parcels'][number][];
