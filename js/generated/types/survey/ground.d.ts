import { Tile } from '../snapshot/tile.js';
import type { Patch, Terrain, TerrainGrid } from '../terrain/terrain.js';
import type { Changes } from './changes.js';
export type Baseline = {
    grid: TerrainGrid;
    originals: Tile[];
};
export type GroundMemento = {
    baseline: Baseline;
    tiles: import('./shared-list.js').SharedList<Tile>;
} | undefined;
/**
 * Compresses the tiles that one step changed.
 * @param {GroundMemento} before
 * @param {GroundMemento} after
 */
export declare function compressStep(before: GroundMemento, after: GroundMemento): void;
/** A survey's live terrain, and the making and restoring of its mementos. */
export declare class Ground {
    /** @type {Terrain | undefined} Changed in place. */
    terrain: Terrain | undefined;
    /** @type {GroundMemento} */
    memento: GroundMemento;
    /** @param {Terrain} [terrain] */
    constructor(terrain?: Terrain);
    /**
     * The memento of this terrain with new heights in a patch. It shares each tile that they leave as it is.
     * @param {{ patch: Patch, heights: Float32Array }} edit
     * @returns {GroundMemento}
     */
    withPatch({ patch, heights }: {
        patch: Patch;
        heights: Float32Array;
    }): GroundMemento;
    /**
     * The memento of another terrain, or of none.
     * @param {Terrain | undefined} terrain
     * @returns {GroundMemento}
     */
    withTerrain(terrain: Terrain | undefined): GroundMemento;
    /**
     * @param {GroundMemento} memento
     * @param {Changes} changes
     */
    restore(memento: GroundMemento, changes: Changes): void;
}
