import type { Area } from '../geometry/shapes.js';
import type { Parcel, Yard } from '../plat/types.js';
import type { Development } from './types.js';
/**
 * @param {readonly (Parcel & Partial<Development>)[]} parcels
 * @param {readonly Yard[]} yards
 * @param {readonly Area[]} obstacles
 */
export declare function plotsOf(parcels: readonly (Parcel & Partial<Development>)[], yards: readonly Yard[], obstacles: readonly Area[]): {
    areas: import("../geometry/areas.js").PackedAreas;
    records: Float64Array<ArrayBuffer>;
};
