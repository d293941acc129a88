import type { Bounds } from '../geometry/bounds.js';
import type { Parcel } from './types.js';
export type Replat = {
    added: Parcel[];
    changed: Parcel[];
    removed: string[];
    before: Parcel[];
};
/** The parcels of a `LivePlat`. One that an edit leaves as it was stays the same object. */
export declare class LiveParcels {
    #private;
    /** @param {string} id */
    get(id: string): Parcel | undefined;
    /** @param {Bounds} bounds */
    near(bounds: Bounds): Parcel[];
    /** @param {Parcel[]} parcels */
    replaceAll(parcels: Parcel[]): Replat;
    /**
     * Replaces the parcels that start in the given cells of the given faces; see cl_edit.
     * @param {{ cells: Float64Array, cellSize: number, faceIds: string[] }} region
     * @param {Parcel[]} parcels
     */
    replaceIn({ cells, cellSize, faceIds }: {
        cells: Float64Array;
        cellSize: number;
        faceIds: string[];
    }, parcels: Parcel[]): Replat;
}
