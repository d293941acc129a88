import type { Point } from '../geometry/shapes.js';
import type { Terrain } from './terrain.js';
/**
 * The ground under a point of a checked terrain, or NaN off it. It gives the bits of cl_terrain_elevation,
 * but reads the caller's heights where they lie, since the C could only read a copy.
 * @param {Terrain} terrain
 * @param {number} x
 * @param {number} z
 * @param {number} [slack] A point this many cells off the terrain, or fewer, is moved to its edge.
 */
export declare function groundAt(terrain: Terrain, x: number, z: number, slack?: number): number;
/**
 * The height of the ground at a point, or `undefined` off the terrain.
 * @param {Terrain} terrain
 * @param {Point} point
 * @returns {number | undefined}
 */
export declare function elevationAt(terrain: Terrain, point: Point): number | undefined;
