import type { Bounds } from '../geometry/bounds.js';
import type { Road } from '../geometry/roads.js';
import type { Point } from '../geometry/shapes.js';
import type { Terrain } from '../terrain/terrain.js';
import type { Rules, Zone } from '../zoning/rules.js';
import type { Sketch } from './sketch.js';
import type { PlatDocument, SurveyedRoad, SurveyorOptions } from './types.js';
/**
 * Edits a town: roads, ground, zones and the rules of single parcels, with undo. After each edit it dispatches a
 * `change` event whose `detail` is a `SurveyChange`. An edit that throws changes nothing.
 */
export declare class Surveyor extends EventTarget {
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
    /** The options that no edit changes. */
    get options(): import("./types.js").Settings;
    get zones(): readonly Zone[];
    /** In the order they were drawn, each with its id. */
    get sketches(): ((Road | Sketch) & {
        id: string;
    })[];
    /** The road of each sketch. */
    get roads(): import("../plat/types.js").PlatRoad[];
    /** By road id; empty if there is no terrain. */
    get grades(): Record<string, import("../terrain/grade.js").Grade>;
    /** The whole developed plat, assembled when first asked for after it has changed. */
    get plat(): import("../build/types.js").DevelopedPlat;
    /** A copy of the whole terrain, made when first asked for after it has changed. */
    get terrain(): Terrain | undefined;
    get canUndo(): boolean;
    get canRedo(): boolean;
    /** @param {string} id */
    sketch(id: string): ((Road | Sketch) & {
        id: string;
    }) | undefined;
    /** @param {string} id */
    parcel(id: string): (import("../plat/types.js").Parcel & import("../build/types.js").Development) | undefined;
    /** @param {Point} point */
    parcelAt(point: Point): (import("../plat/types.js").Parcel & import("../build/types.js").Development) | undefined;
    /**
     * The roads and developed parcels that may come into a box: what it takes to redraw that part.
     * @param {Bounds} bounds
     */
    near(bounds: Bounds): {
        roads: import("../plat/types.js").PlatRoad[];
        parcels: (import("../plat/types.js").Parcel & import("../build/types.js").Development)[];
    };
    /**
     * A copy of the samples under a box, as a terrain.
     * @param {Bounds} bounds
     */
    terrainIn(bounds: Bounds): Terrain | undefined;
    /**
     * `snapPoint` on this survey's roads and terrain.
     * @param {Point} point
     * @param {import('../terrain/snap.js').SnapOptions & { except?: string }} [options] `except` is the id of a
     *   road to pass over, such as the one being dragged.
     */
    snap(point: Point, options?: import('../terrain/snap.js').SnapOptions & {
        except?: string;
    }): import("../terrain/snap.js").Snap;
    /**
     * What `commit` would return, with nothing changed.
     * @param {Sketch | Road} sketch
     */
    preview(sketch: Sketch | Road): SurveyedRoad;
    /**
     * Adds a road, as a step of its own. One that is too steep is flagged, not refused.
     * @param {Sketch | Road} sketch
     */
    commit(sketch: Sketch | Road): SurveyedRoad;
    /**
     * Changes some keys of a sketch; `undefined` restores a default. A burst on one sketch is one step.
     * @param {string} id
     * @param {Partial<Sketch & Road>} changes
     */
    update(id: string, changes: Partial<Sketch & Road>): SurveyedRoad;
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
     * The sketches and the terrain as they are now.
     * @param {string} name
     */
    savePlan(name: string): Uint8Array<ArrayBufferLike>;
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
    /**
     * The plat document: the developed plat, with its overrides and the zoning that it was made under.
     * @returns {PlatDocument}
     */
    submit(): PlatDocument;
}
