import type { Point } from './shapes.js';
export type Bounds = [minX: number, minZ: number, maxX: number, maxZ: number];
/** @import { Point } from './shapes.js' */
/** @typedef {[minX: number, minZ: number, maxX: number, maxZ: number]} Bounds */
/**
 * @param {string} name
 * @param {unknown} value
 * @returns {Bounds}
 */
export declare function checkBounds(name: string, value: unknown): Bounds;
/** @returns {Bounds} Bounds that hold nothing, to be grown. */
export declare const emptyBounds: () => Bounds;
/**
 * Grows `bounds`, in place, to hold `points` with `margin` around each.
 * @param {Bounds} bounds
 * @param {readonly Point[]} points
 */
export declare function growBounds(bounds: Bounds, points: readonly Point[], margin?: number): Bounds;
/**
 * @param {Bounds} a
 * @param {Bounds} b
 */
export declare const boundsMeet: (a: Bounds, b: Bounds) => boolean;
/**
 * The square that reaches `reach` from a point.
 * @param {Readonly<import('./shapes.js').Point>} point
 * @param {number} reach
 * @returns {Bounds}
 */
export declare const boundsAround: ([x, z]: Readonly<import('./shapes.js').Point>, reach: number) => Bounds;
/**
 * Grows `bounds`, in place, to hold `other`.
 * @param {Bounds} bounds
 * @param {Readonly<Bounds>} other
 */
export declare function joinBounds(bounds: Bounds, other: Readonly<Bounds>): void;
