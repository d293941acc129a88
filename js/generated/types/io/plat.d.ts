import type { Point } from '../geometry/shapes.js';
import type { Parcel, Plat, PlatRoad } from '../plat/types.js';
export type AnyParcel = Parcel & {
    building?: {
        footprint: Point[];
        floors: number;
        height: number;
        floorArea: number;
    } | null;
    parking?: {
        polygon: Point[];
        stalls: Point[][];
        required: number;
    } | null;
    violations?: {
        rule: string;
        message: string;
    }[];
};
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
export declare function checkPlat(plat: Plat, allowed?: string): void;
/** @param {PlatRoad} road */
export declare const roadWidth: ({ width, bundle }: PlatRoad) => number;
