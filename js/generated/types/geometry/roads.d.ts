import type { Point } from './shapes.js';
export type RoadClass = 'local' | 'arterial' | 'freeway';
export type Strip = {
    kind: 'sidewalk' | 'verge' | 'parking' | 'bike' | 'lane' | 'median' | 'rail';
    width: number;
};
export type Road = {
    /**
     * By default a hash of its geometry; copies get a suffix.
     */
    id?: string;
    points: Point[];
    /**
     * One for each span: tan(sweep / 4), positive turning left. Absent means straight.
     */
    bulges?: number[];
    /**
     * Default `'local'`.
     */
    class?: RoadClass;
    /**
     * Kerb to kerb. Default 1200, 2400 or 3600, by class.
     */
    width?: number;
    /**
     * The cross-section, left to right, instead of `width`.
     */
    bundle?: Strip[];
    /**
     * 0 on the ground, above 0 a bridge, below 0 a tunnel.
     */
    level?: number;
    /**
     * Your own data, carried through.
     */
    properties?: Record<string, any>;
};
/** @import { Point } from './shapes.js' */
/** @typedef {'local' | 'arterial' | 'freeway'} RoadClass */
/** @typedef {{ kind: 'sidewalk' | 'verge' | 'parking' | 'bike' | 'lane' | 'median' | 'rail', width: number }} Strip */
/**
 * @typedef {object} Road
 * @property {string} [id] By default a hash of its geometry; copies get a suffix.
 * @property {Point[]} points
 * @property {number[]} [bulges] One for each span: tan(sweep / 4), positive turning left. Absent means straight.
 * @property {RoadClass} [class] Default `'local'`.
 * @property {number} [width] Kerb to kerb. Default 1200, 2400 or 3600, by class.
 * @property {Strip[]} [bundle] The cross-section, left to right, instead of `width`.
 * @property {number} [level] 0 on the ground, above 0 a bridge, below 0 a tunnel.
 * @property {Record<string, any>} [properties] Your own data, carried through.
 */
/** @type {readonly RoadClass[]} In the order of cl_road_class in csrc/geometry/roads.h. */
export declare const ROAD_CLASSES: readonly RoadClass[];
export declare const CLASS_WIDTHS: number[];
export declare const NARROWEST = 10;
export declare const WIDEST = 50000;
export declare const ROAD_KEYS: string[];
export type PackedRoads = {
    /**
     * x,z pairs of all the roads.
     */
    points: Float64Array;
    /**
     * For the span that starts at each point.
     */
    bulges: Float64Array;
    /**
     * For each road: the end of its points, its width, class and level.
     */
    records: Float64Array;
};
/**
 * Checked roads as the C reads them.
 * @typedef {object} PackedRoads
 * @property {Float64Array} points x,z pairs of all the roads.
 * @property {Float64Array} bulges For the span that starts at each point.
 * @property {Float64Array} records For each road: the end of its points, its width, class and level.
 */
export declare const ROAD_RECORD_LENGTH = 4;
/**
 * Checks roads, and lays them out for `cl_roads_from`. An error names the road.
 * @param {readonly Road[]} roads
 * @param {string} [name] What an error calls the road, in place of its id or index.
 * @returns {PackedRoads}
 */
export declare function packRoads(roads: readonly Road[], name?: string): PackedRoads;
/**
 * Copies roads into a heap, and returns a pointer to their `cl_roads`.
 * @param {import('../base/heap.js').Heap} heap
 * @param {PackedRoads} packed
 */
export declare function copyRoadsIn(heap: import('../base/heap.js').Heap, { points, bulges, records }: PackedRoads): number;
