export { checkPlat } from '../plat/check-plat.js';
import type { Point } from '../geometry/shapes.js';
import type { Parcel } from '../plat/types.js';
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
export declare function halveArc([x0, z0]: Point, [x1, z1]: Point, bulge: number): {
    middle: Point;
    half: number;
};
