import type { Heap } from '../base/heap.js';
import type { Bounds } from '../geometry/bounds.js';
import type { Point } from '../geometry/shapes.js';
export type Terrain = {
    /**
     * Samples from west to east.
     */
    columns: number;
    /**
     * Samples from south to north.
     */
    rows: number;
    /**
     * The distance between samples.
     */
    cellSize: number;
    /**
     * Where the south-west sample stands.
     */
    origin: Point;
    /**
     * Row by row; row 0 is south.
     */
    heights: Float32Array;
};
export type TerrainGrid = Omit<Terrain, 'heights'>;
export type Patch = {
    column: number;
    row: number;
    columns: number;
    rows: number;
};
/** @import { Heap } from '../base/heap.js' */
/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Point } from '../geometry/shapes.js' */
/**
 * A heightmap, in centimetres. The ground between samples is bilinear.
 * @typedef {object} Terrain
 * @property {number} columns Samples from west to east.
 * @property {number} rows Samples from south to north.
 * @property {number} cellSize The distance between samples.
 * @property {Point} origin Where the south-west sample stands.
 * @property {Float32Array} heights Row by row; row 0 is south.
 */
/** @typedef {Omit<Terrain, 'heights'>} TerrainGrid */
/** @typedef {{ column: number, row: number, columns: number, rows: number }} Patch A rectangle of samples. */
export declare const LONGEST_SIDE: number;
export declare const MOST_SAMPLES: number;
/** 100 km: beyond any mountain, and short of the huge numbers that stand for "no data". */
export declare const HIGHEST = 10000000;
/**
 * Checks all of a terrain but its heights.
 * @param {TerrainGrid} grid
 */
export declare function checkGrid({ columns, rows, cellSize, origin }: TerrainGrid): void;
/**
 * Checks a terrain's shape, in constant time. Its heights are checked as they are read.
 * @param {Terrain} terrain
 */
export declare function checkTerrain(terrain: Terrain): Terrain;
/**
 * @param {TerrainGrid} grid
 * @returns {Patch}
 */
export declare const wholePatch: ({ columns, rows }: TerrainGrid) => Patch;
/**
 * The samples that decide the ground inside `bounds`: at least 2 by 2, at the edge if `bounds` is outside.
 * @param {TerrainGrid} grid
 * @param {Readonly<Bounds>} bounds
 * @returns {Patch}
 */
export declare function patchUnder({ columns, rows, cellSize, origin }: TerrainGrid, bounds: Readonly<Bounds>): Patch;
/**
 * Throws for the first height in `patch` that is not a number within the limits, naming its position.
 * @param {Terrain} terrain
 * @param {Patch} patch
 */
export declare function checkHeights({ columns, cellSize, origin, heights }: Terrain, patch: Patch): void;
/**
 * The quick form of `checkHeights`, for heights that lie in a heap.
 * @param {Heap} heap
 * @param {Float32Array} view
 */
export declare const heightsAreSound: (heap: Heap, view: Float32Array) => boolean;
/**
 * Copies a patch of a checked terrain into a heap, checks its heights, and returns a pointer to its
 * `cl_terrain`.
 * @param {Heap} heap
 * @param {Terrain} terrain
 * @param {Patch} [patch] By default all of it; `patchUnder` gives what a smaller job needs.
 */
export declare function copyTerrainIn(heap: Heap, terrain: Terrain, patch?: Patch): number;
