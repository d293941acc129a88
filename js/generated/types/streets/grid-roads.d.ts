import type { Road } from '../geometry/roads.js';
import type { Point } from '../geometry/shapes.js';
import type { City, CityBuffers } from '../grid/types.js';
export type Cells = {
    x: ArrayLike<number>;
    z: ArrayLike<number>;
    mask: ArrayLike<number>;
};
export type Run = {
    line: number;
    next: number;
    points: Point[];
};
/**
 * A grid city's streets as roads for `subdivide`, one cell wide. Cell (x, z) covers x to x + 1 and z to
 * z + 1, times `cellSize`.
 * @param {City | CityBuffers} city
 * @param {{ cellSize?: number }} [options] `cellSize` is in centimetres; default 1000.
 * @returns {Road[]}
 */
export declare function gridRoads(city: City | CityBuffers, options?: {
    cellSize?: number;
}): Road[];
