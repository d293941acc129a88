import type { Bounds } from '../geometry/bounds.js';
export type SVGOptions = {
    /**
     * The window to draw, in centimetres or cells. By default, everything.
     */
    bounds?: Bounds;
    /**
     * In pixels. By default the longer side is 1200.
     */
    width?: number;
};
export type Frame = {
    bounds: Bounds;
    /**
     * The size of a pixel, in user units.
     */
    pixel: number;
    /**
     * The `<svg>` tag and the paper.
     */
    opening: string;
};
/** @param {number} value */
export declare const short: (value: number) => number;
/**
 * @param {() => Bounds} boundsOfAll Called only if the options name no window.
 * @param {SVGOptions} options
 * @returns {Frame}
 */
export declare function frame(boundsOfAll: () => Bounds, options: SVGOptions): Frame;
/**
 * Text that is safe in an element or an attribute. What XML cannot hold becomes U+FFFD.
 * @param {string} text
 */
export declare function escapeText(text: string): string;
