import type { Road } from './roads.js';
import type { Point } from './shapes.js';
export type Place = {
    point: Point;
    /**
     * The unit vector that the road heads along.
     */
    direction: Point;
};
export type AlongOptions = {
    /**
     * Moves the point to the left; negative, to the right.
     */
    offset?: number;
};
/** @import { Road } from './roads.js' */
/** @import { Point } from './shapes.js' */
/**
 * @typedef {object} Place
 * @property {Point} point
 * @property {Point} direction The unit vector that the road heads along.
 */
/**
 * @typedef {object} AlongOptions
 * @property {number} [offset] Moves the point to the left; negative, to the right.
 */
/**
 * The place at a distance along a road's true arcs.
 * @param {Road} road
 * @param {number} distance From its first point. A distance past an end gives that end.
 * @param {AlongOptions} [options]
 * @returns {Place}
 */
export declare function pointAlong(road: Road, distance: number, options?: AlongOptions): Place;
/**
 * What `pointAlong` gives for each distance, reading the road only once.
 * @param {Road} road
 * @param {readonly number[] | Float64Array} distances In any order.
 * @param {AlongOptions} [options]
 * @returns {Place[]}
 */
export declare function pointsAlong(road: Road, distances: readonly number[] | Float64Array, options?: AlongOptions): Place[];
