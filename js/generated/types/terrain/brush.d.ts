import type { Patch, Terrain } from './terrain.js';
export type Brush = {
    tool: 'raise' | 'lower' | 'flatten' | 'smooth';
    center: import('../geometry/shapes.js').Point;
    /**
     * The effect fades to nothing at this distance.
     */
    radius: number;
    /**
     * To raise or lower, centimetres at the centre: default 100. To flatten or
     * smooth, a strength from 0 to 1: default 1.
     */
    amount?: number;
    /**
     * What to flatten to. Default the ground at `center`.
     */
    elevation?: number;
};
/**
 * What a brush would make of a checked terrain, which is left alone.
 * @param {Terrain} terrain
 * @param {Brush} brush
 * @returns {{ patch: Patch, heights: Float32Array }}
 */
export declare function brushedPatch(terrain: Terrain, brush: Brush): {
    patch: Patch;
    heights: Float32Array;
};
/**
 * A new terrain: this one after a stroke of a brush.
 * @param {Terrain} terrain
 * @param {Brush} brush
 * @returns {Terrain}
 */
export declare function terraform(terrain: Terrain, brush: Brush): Terrain;
