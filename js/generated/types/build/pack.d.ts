import type { Heap } from '../base/heap.js';
import type { ResolvedRules } from '../zoning/rules.js';
import type { Site } from './types.js';
/**
 * What an error calls a parcel.
 * @param {{ id?: unknown } | undefined} parcel
 */
export declare const parcelName: (parcel: {
    id?: unknown;
} | undefined) => string;
/**
 * Checks all of a parcel but its points and their kinds, and returns how many points it has.
 * @param {Site} parcel
 */
export declare function checkSite(parcel: Site): number;
/**
 * Writes parcels straight into a heap, and returns the arguments of `cl_develop`.
 * @param {Heap} heap
 * @param {readonly Site[]} parcels Each one passed by `checkSite`.
 * @param {number} pointCount
 * @param {readonly ResolvedRules[]} rulesByParcel
 */
export declare function packParcels(heap: Heap, parcels: readonly Site[], pointCount: number, rulesByParcel: readonly ResolvedRules[]): (number | Float64Array<ArrayBuffer>)[];
