import type { Bounds } from '../geometry/bounds.js';
import type { Patch, Terrain, TerrainGrid } from './terrain.js';
/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Patch, Terrain, TerrainGrid } from './terrain.js' */
/**
 * Copies a patch's heights, row by row, into `target`.
 * @param {Terrain} terrain
 * @param {Patch} patch
 * @param {Float32Array} [target]
 */
export declare function readPatch(terrain: Terrain, { column, row, columns, rows }: Patch, target?: Float32Array): Float32Array<ArrayBufferLike>;
/**
 * @param {Terrain} terrain
 * @param {Patch} patch
 * @param {Float32Array} heights
 */
export declare function writePatch(terrain: Terrain, { column, row, columns, rows }: Patch, heights: Float32Array): void;
/**
 * The box from a patch's first sample to its last.
 * @param {TerrainGrid} grid
 * @param {Patch} patch
 * @returns {Bounds}
 */
export declare function patchBounds({ cellSize, origin: [x, z] }: TerrainGrid, { column, row, columns, rows }: Patch): Bounds;
/**
 * A copy of a patch, as a terrain of its own.
 * @param {Terrain} terrain
 * @param {Patch} patch
 * @returns {Terrain}
 */
export declare function cropTerrain(terrain: Terrain, patch: Patch): Terrain;
