import type { Bounds } from '../geometry/bounds.js';
import type { Parcel, PlatRoad } from '../plat/types.js';
import type { Patch, TerrainGrid } from '../terrain/terrain.js';
export type Difference<T> = {
    added: T[];
    changed: T[];
    removed: string[];
};
/** What a run of edits has changed so far. */
export declare class Changes {
    #private;
    /** @type {Bounds[]} Where the ground has changed. */
    ground: Bounds[];
    hasNewTerrain: boolean;
    hasNewZones: boolean;
    /**
     * @param {PlatRoad | undefined} before
     * @param {PlatRoad | undefined} after
     */
    noteRoad(before: PlatRoad | undefined, after: PlatRoad | undefined): void;
    /** @param {import('../plat/live-parcels.js').Replat} replat */
    noteReplat({ added, changed, before }: import('../plat/live-parcels.js').Replat): void;
    /** @param {Parcel} parcel Whose rules may have changed. */
    noteRules(parcel: Parcel): void;
    /** The ids of the parcels that have come or gone. */
    get turnover(): string[];
    /**
     * @param {TerrainGrid} grid
     * @param {Patch} patch The samples that changed, which also move the ground in the cells around them.
     */
    noteHeights(grid: TerrainGrid, patch: Patch): void;
    /** @param {(TerrainGrid | undefined)[]} grids The old one and the new. */
    noteNewTerrain(...grids: (TerrainGrid | undefined)[]): void;
    sum(): {
        roads: Difference<PlatRoad>;
        parcels: Difference<Parcel>;
        groundBounds: Bounds | undefined;
        dirty: Bounds[];
    };
}
