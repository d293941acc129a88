/** @typedef {{ column: number, row: number, terms: Float64Array }} Cell */
/** @typedef {(x: number, y: number) => import('../geometry/shapes.js').Point} Mapping NaN where it is not defined. */
export type Cell = {
    column: number;
    row: number;
    terms: Float64Array;
};
export type Mapping = (x: number, y: number) => import('../geometry/shapes.js').Point;
/**
 * Stands in for a smooth mapping, at a small part of its cost: a biquadratic in each cell of a fixed lattice.
 * @param {Mapping} exact
 * @param {number} cellSize
 * @returns {Mapping}
 */
export declare function interpolated(exact: Mapping, cellSize: number): Mapping;
