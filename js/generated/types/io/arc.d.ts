/** @import { Point } from '../geometry/shapes.js' */
import type { Point } from '../geometry/shapes.js';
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
