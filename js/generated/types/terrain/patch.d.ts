import type { Bounds } from '../geometry/bounds.js';
import type { Patch, Terrain, TerrainGrid } from './terrain.js';
/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Patch, Terrain, TerrainGrid } from './terrain.js' */
/**
 * Copies a patch's heights, row by row, into `target`.
 * @param {Pick<Terrain, 'columns' | 'heights'>} terrain
 * @param {Patch} patch
 * @param {Float32Array} [target]
 */
export declare function readPatch(terrain: Pick<Terrain, 'columns' | 'heights'>, { column, row, columns, rows }: Patch, target?: Float32Array): Float32Array<ArrayBufferLike>;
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
/**
 * Copies what one patch's heights have of another's into it, and returns that.
 * @param {Float32Array} target
 * @param {Patch} to
 * @param {Float32Array} source
 * @param {Patch} from
 */
export declare function overlayPatch(target: Float32Array, to: Patch, source: Float32Array, from: Patch): Float32Array<ArrayBufferLike>;
/**
 * The least patch that holds each sample whose bits differ between two sets of a patch's heights.
 * @param {Float32Array} first
 * @param {Float32Array} second
 * @param {Patch} patch
 * @returns {Patch | undefined}
 */
export declare function differingPatch(first: Float32Array, second: Float32Array, { column, row, columns, rows }: Patch): Patch | undefined;
