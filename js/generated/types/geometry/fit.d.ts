import type { Point } from './shapes.js';
export type FitOptions = {
    /**
     * How far the curve and the stroke may be from each other. Default 100.
     */
    tolerance?: number;
    /**
     * No arc is tighter, even if the curve must leave the tolerance. Default 0.
     */
    minRadius?: number;
};
/** @import { Point } from './shapes.js' */
/**
 * @typedef {object} FitOptions
 * @property {number} [tolerance] How far the curve and the stroke may be from each other. Default 100.
 * @property {number} [minRadius] No arc is tighter, even if the curve must leave the tolerance. Default 0.
 */
export declare const FIT_KEYS: string[];
/** @param {FitOptions} options */
export declare function checkFitOptions({ tolerance, minRadius }: FitOptions): number[];
/**
 * Fits a few lines and arcs, which meet without a kink, to a rough stroke. They start and end where it does;
 * but a stroke that ends within the tolerance of its start becomes a smooth loop.
 * @param {readonly Point[]} stroke
 * @param {FitOptions} [options]
 * @returns {{ points: Point[], bulges: number[] }}
 */
export declare function fitArcSpline(stroke: readonly Point[], options?: FitOptions): {
    points: Point[];
    bulges: number[];
};
