import { SurveyView } from './view.js';
import type { Road } from '../geometry/roads.js';
import type { Terrain } from '../terrain/terrain.js';
import type { Rules, Zone } from '../zoning/rules.js';
import type { Sketch } from './sketch.js';
import type { SurveyorOptions } from './types.js';
/** @import { Road } from '../geometry/roads.js' */
/** @import { Terrain } from '../terrain/terrain.js' */
/** @import { Rules, Zone } from '../zoning/rules.js' */
/** @import { Sketch } from './sketch.js' */
/** @import { SurveyorOptions } from './types.js' */
/**
 * Edits a town: roads, ground, zones and the rules of single parcels, with undo. After each edit it dispatches a
 * `change` event whose `detail` is a `SurveyChange`. An edit that throws changes nothing.
 */
export declare class Surveyor extends SurveyView {
    #private;
    /** @param {SurveyorOptions} [options] */
    constructor(options?: SurveyorOptions);
    /**
     * Opens what `save` wrote, with no history. A plan opens as a survey with the default options.
     * @param {Uint8Array | ArrayBuffer} bytes
     */
    static open(bytes: Uint8Array | ArrayBuffer): Surveyor;
    /** The `userData` of the file that this was opened from. */
    get userData(): unknown;
    get canUndo(): boolean;
    get canRedo(): boolean;
    /**
     * Adds a road, as a step of its own. One that is too steep is flagged, not refused.
     * @param {Sketch | Road} sketch
     */
    commit(sketch: Sketch | Road): import("./types.js").SurveyedRoad;
    /**
     * Changes some keys of a sketch; `undefined` restores a default. A burst on one sketch is one step.
     * @param {string} id
     * @param {Partial<Sketch & Road>} changes
     */
    update(id: string, changes: Partial<Sketch & Road>): import("./types.js").SurveyedRoad;
    /** @param {string} id */
    remove(id: string): void;
    /**
     * A burst with one tool is one step.
     * @param {import('../terrain/brush.js').Brush} brush
     */
    terraform(brush: import('../terrain/brush.js').Brush): void;
    /** @param {Terrain | undefined} terrain */
    setTerrain(terrain: Terrain | undefined): void;
    /**
     * Lays rules over those that some parcels have, or with `null` clears them. A burst on the same parcels is one
     * step; clearing is a step of its own.
     * @param {string | readonly string[]} parcelIds
     * @param {Rules | null} rules
     */
    setRules(parcelIds: string | readonly string[], rules: Rules | null): void;
    /**
     * Replaces all zones. A burst that keeps their number is one step.
     * @param {readonly Zone[]} zones
     */
    setZones(zones: readonly Zone[]): void;
    /**
     * Runs `work`, whose edits make one step and one event. If it throws, they are all taken back.
     * @template T
     * @param {() => T} work
     * @param {{ burst?: string }} [options] A burst of transactions with the same `burst` is one step.
     * @returns {T}
     */
    transaction<T>(work: () => T, options?: {
        burst?: string;
    }): T;
    /** Keeps a pause from ending a burst until `endStep`, as while the pointer is down. */
    holdStep(): void;
    /** Ends a burst now, as when the pointer is lifted. */
    endStep(): void;
    /** Returns whether there was a step to undo. */
    undo(): boolean;
    /** Returns whether there was a step to redo. */
    redo(): boolean;
    /**
     * Replaces the sketches with a plan's, and the terrain too if it has one, as one step.
     * @param {Uint8Array | ArrayBuffer} bytes
     */
    restorePlan(bytes: Uint8Array | ArrayBuffer): void;
    /**
     * All of the survey but its history, for `Surveyor.open`.
     * @param {{ userData?: unknown }} [options] `userData` is any JSON data; by default what was opened.
     */
    save(options?: {
        userData?: unknown;
    }): Uint8Array<ArrayBufferLike>;
}
