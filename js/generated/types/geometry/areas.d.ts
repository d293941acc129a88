import type { Area, Point } from './shapes.js';
export type PackedAreas = {
    points: Float64Array;
    ringEnds: Uint32Array;
    areaEnds: Uint32Array;
};
/**
 * Checks areas, and lays them out for `cl_areas_from`. Rings may run either way, and be open or closed.
 * @param {readonly Area[]} areas
 * @param {(index: number) => string} nameOf What an error calls each area.
 * @returns {PackedAreas}
 */
export declare function packAreas(areas: readonly Area[], nameOf: (index: number) => string): PackedAreas;
/**
 * Copies areas into a heap, and returns a pointer to their `cl_areas`.
 * @param {import('../base/heap.js').Heap} heap
 * @param {PackedAreas} packed
 */
export declare function copyAreasIn(heap: import('../base/heap.js').Heap, { points, ringEnds, areaEnds }: PackedAreas): number;
/**
 * Copies of packed areas, as objects.
 * @param {PackedAreas} packed
 */
export declare function toAreas({ points, ringEnds, areaEnds }: PackedAreas): {
    polygon: Point[];
    holes: Point[][];
}[];
