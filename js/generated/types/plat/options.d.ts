import type { Seed } from '../base/seed.js';
import type { PackedAreas } from '../geometry/areas.js';
import type { Area, Point } from '../geometry/shapes.js';
import type { Zone, ZoningCode } from '../zoning/rules.js';
export type Obstacle = Point[] | {
    polygon: Point[];
    holes?: Point[][];
    dry?: boolean;
};
export type SubdivideOptions = {
    /**
     * Default 1.
     */
    seed?: Seed;
    /**
     * Default `[1000, 2000]`, measured halfway back.
     */
    lotWidth?: number | [number, number];
    /**
     * Default 3000.
     */
    lotDepth?: number;
    /**
     * In cm². Default a third of the least `lotWidth` × `lotDepth`, zone by zone.
     */
    minLotArea?: number;
    /**
     * Default `{ cell: 1000, tolerance: 500 }`.
     */
    alignment?: {
        cell?: number;
        tolerance?: number;
    } | false;
    /**
     * The most that a junction wedge takes of each arm.
     */
    wedgeReach?: number;
    /**
     * Parcels stay inside it.
     */
    boundary?: Area;
    /**
     * Parcels stay outside them.
     */
    obstacles?: readonly Obstacle[];
    zones?: readonly Zone[];
    /**
     * Your own zoning code, laid over the built-in one.
     */
    code?: ZoningCode;
};
export type Site = {
    settings: Float64Array;
    sizes: Float64Array;
    zones: PackedAreas;
    walls: PackedAreas;
    /**
     * For each obstacle.
     */
    dry: boolean[];
    zoneCodes: Zone['code'][];
    /**
     * Outside the zones.
     */
    lotWidth: [number, number];
    lotDepth: number;
};
/** @import { Seed } from '../base/seed.js' */
/** @import { PackedAreas } from '../geometry/areas.js' */
/** @import { Area, Point } from '../geometry/shapes.js' */
/** @import { Zone, ZoningCode } from '../zoning/rules.js' */
/** @typedef {Point[] | { polygon: Point[], holes?: Point[][], dry?: boolean }} Obstacle An area. It is drawn as water unless it is `dry`. */
/**
 * @typedef {object} SubdivideOptions
 * @property {Seed} [seed] Default 1.
 * @property {number | [number, number]} [lotWidth] Default `[1000, 2000]`, measured halfway back.
 * @property {number} [lotDepth] Default 3000.
 * @property {number} [minLotArea] In cm². Default a third of the least `lotWidth` × `lotDepth`, zone by zone.
 * @property {{ cell?: number, tolerance?: number } | false} [alignment] Default `{ cell: 1000, tolerance: 500 }`.
 * @property {number} [wedgeReach] The most that a junction wedge takes of each arm.
 * @property {Area} [boundary] Parcels stay inside it.
 * @property {readonly Obstacle[]} [obstacles] Parcels stay outside them.
 * @property {readonly Zone[]} [zones]
 * @property {ZoningCode} [code] Your own zoning code, laid over the built-in one.
 */
/**
 * Checked options as the C reads them; see cl_site_from.
 * @typedef {object} Site
 * @property {Float64Array} settings
 * @property {Float64Array} sizes
 * @property {PackedAreas} zones
 * @property {PackedAreas} walls
 * @property {boolean[]} dry For each obstacle.
 * @property {Zone['code'][]} zoneCodes
 * @property {[number, number]} lotWidth Outside the zones.
 * @property {number} lotDepth
 */
export declare const SUBDIVIDE_KEYS: string[];
/**
 * @param {SubdivideOptions} [options]
 * @returns {Site}
 */
export declare function packSite(options?: SubdivideOptions): Site;
/**
 * Copies a site into a heap, and returns a pointer to its `cl_site`.
 * @param {import('../base/heap.js').Heap} heap
 * @param {Site} site
 */
export declare function copySiteIn(heap: import('../base/heap.js').Heap, { settings, sizes, zones, walls }: Site): number;
