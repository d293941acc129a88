import type { Point } from '../geometry/shapes.js';
import type { Frame } from './svg-frame.js';
/** Writes path data in a frame's user units. */
export declare class Pen {
    #private;
    /** @param {Frame} frame */
    constructor({ bounds, pixel }: Frame);
    /** @param {readonly Point[]} points */
    ring(points: readonly Point[]): string;
    /** @param {readonly (readonly Point[])[]} rings */
    rings(rings: readonly (readonly Point[])[]): string;
    /**
     * @param {readonly Point[]} points
     * @param {readonly number[]} [bulges]
     */
    spline(points: readonly Point[], bulges?: readonly number[]): string;
}
