import type { ResolvedRules } from '../zoning/rules.js';
import type { Development, Site } from './types.js';
export type DevelopedColumns = {
    /**
     * A `site_numbers` for each parcel.
     */
    numbers: Float64Array;
    /**
     * A `site_counts` for each parcel.
     */
    counts: Uint32Array;
    /**
     * Of all the rings in turn.
     */
    points: Float64Array;
    /**
     * Empty, or a parcel's index and its `cl_lot_fault`.
     */
    fault: Uint32Array;
};
/**
 * @template {Site} T
 * @param {DevelopedColumns} columns
 * @param {readonly T[]} parcels
 * @param {readonly ResolvedRules[]} rulesByParcel
 * @returns {(T & Development)[]}
 */
export declare function unpackParcels<T extends Site>({ numbers, counts, points }: DevelopedColumns, parcels: readonly T[], rulesByParcel: readonly ResolvedRules[]): (T & Development)[];
