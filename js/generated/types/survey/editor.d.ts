import { History } from './history.js';
import type { Memento, Survey } from './survey.js';
import type { SurveyChange } from './types.js';
/** Makes each edit of a survey all or nothing, keeps its history, and reports what changed. */
export declare class Editor {
    #private;
    /** @type {History<Memento>} */
    history: History<Memento>;
    /**
     * @param {Survey} survey
     * @param {EventTarget} target Where changes are reported.
     */
    constructor(survey: Survey, target: EventTarget);
    /**
     * Runs work that makes edits, as one step.
     * @template T
     * @param {SurveyChange['cause']} cause
     * @param {() => T} work
     * @param {string} [burst] As for `History.record`.
     */
    step<T>(cause: SurveyChange['cause'], work: () => T, burst?: string): {
        result: T;
        change: {
            roads: import("./changes.js").Difference<import("../plat/types.js").PlatRoad>;
            parcels: import("./changes.js").Difference<import("../build/types.js").DevelopedParcel>;
            grades: Record<string, import("../terrain/grade.js").Grade>;
            terrain: import("./types.js").TerrainChange | null;
            zones: readonly import("../zoning/rules.js").Zone[] | null;
            dirty: import("../geometry/bounds.js").Bounds[];
            cause: "commit" | "redo" | "remove" | "restorePlan" | "setRules" | "setTerrain" | "setZones" | "terraform" | "transaction" | "undo" | "update";
        } | undefined;
    };
    /**
     * Replaces parts of the survey, as one step. Returns what was reported, if anything was.
     * @param {SurveyChange['cause']} cause
     * @param {Partial<Memento>} parts
     * @param {string} [burst]
     */
    edit(cause: SurveyChange['cause'], parts: Partial<Memento>, burst?: string): {
        roads: import("./changes.js").Difference<import("../plat/types.js").PlatRoad>;
        parcels: import("./changes.js").Difference<import("../build/types.js").DevelopedParcel>;
        grades: Record<string, import("../terrain/grade.js").Grade>;
        terrain: import("./types.js").TerrainChange | null;
        zones: readonly import("../zoning/rules.js").Zone[] | null;
        dirty: import("../geometry/bounds.js").Bounds[];
        cause: "commit" | "redo" | "remove" | "restorePlan" | "setRules" | "setTerrain" | "setZones" | "terraform" | "transaction" | "undo" | "update";
    } | undefined;
    /**
     * Returns whether there was a step to take.
     * @param {'undo' | 'redo'} way
     */
    travel(way: 'undo' | 'redo'): boolean;
}
