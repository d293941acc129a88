import type { PlatObstacle, Yard } from '../plat/types.js';
import type { AnyParcel } from './types.js';
/**
 * @param {readonly AnyParcel[]} parcels
 * @param {readonly Yard[]} yards
 * @param {readonly PlatObstacle[]} obstacles
 */
export declare function plotsOf(parcels: readonly AnyParcel[], yards: readonly Yard[], obstacles: readonly PlatObstacle[]): {
    areas: import("../geometry/areas.js").PackedAreas;
    records: Float64Array<ArrayBuffer>;
};
