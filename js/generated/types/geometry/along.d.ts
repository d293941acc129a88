import type { Point } from './shapes.js';
/** @import { Point } from './shapes.js' */
/**
 * The place at a distance along a road's true arcs, and the unit vector that the road heads along there.
 * @param {import('./roads.js').Road} road
 * @param {number} distance From its first point. A distance past an end gives that end.
 * @param {{ offset?: number }} [options] `offset` moves the point to the left; negative, to the right.
 * @returns {{ point: Point, direction: Point }}
 */
export declare function pointAlong(road: import('./roads.js').Road, distance: number, options?: {
    offset?: number;
}): {
    point: Point;
    direction: Point;
};
