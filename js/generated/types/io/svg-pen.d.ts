import type { Point } from '../geometry/shapes.js';
import type { Frame } from './svg-frame.js';
/**
 * Writes a drawing, in a frame's user units. It fills bytes, since joining a city's millions of small strings
 * takes several times as long.
 */
export declare class Pen {
    #private;
    /** @param {Frame} frame */
    constructor({ bounds, pixel, opening }: Frame);
    /** @param {string} text Written as it is. */
    markup(text: string): this;
    /** @param {string} text A user's, which stays text. */
    text(text: string): this;
    /** @param {readonly Point[]} points */
    ring(points: readonly Point[]): this;
    /** @param {readonly (readonly Point[])[]} rings */
    rings(rings: readonly (readonly Point[])[]): this;
    /**
     * @param {readonly Point[]} points
     * @param {readonly number[]} [bulges]
     */
    spline(points: readonly Point[], bulges?: readonly number[]): this;
    finish(): string;
}
