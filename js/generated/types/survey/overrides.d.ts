import { Changes } from './changes.js';
import type { Point } from '../geometry/shapes.js';
import type { LivePlat } from '../plat/live-plat.js';
import type { Parcel } from '../plat/types.js';
import type { CheckedRules } from '../zoning/rules.js';
export type Override = {
    parcelId: string;
    point?: Point;
    rules: CheckedRules;
};
export type Held = {
    override: Override;
    slot: number;
};
export type OverridesMemento = import('./shared-list.js').SharedList<Override>;
/**
 * Returns checked, frozen copies.
 * @param {readonly { parcelId: string, point?: Point, rules: unknown }[]} overrides
 * @returns {Override[]}
 */
export declare function checkOverrideList(overrides: readonly {
    parcelId: string;
    point?: Point;
    rules: unknown;
}[]): Override[];
/** The rules of single parcels. Which parcel one governs depends on the plat alone, not on how it came about. */
export declare class Overrides {
    #private;
    /** @type {OverridesMemento} */
    memento: OverridesMemento;
    /** @param {LivePlat} live */
    constructor(live: LivePlat);
    get list(): Override[];
    /**
     * @param {Parcel} parcel
     * @returns {CheckedRules | undefined}
     */
    rulesOf(parcel: Parcel): CheckedRules | undefined;
    /** The rules by the id of the parcel that they govern, or else of the one that is gone. */
    byParcel(): {
        [k: string]: CheckedRules;
    };
    /**
     * Holds just these overrides, and tells nobody. One that has no point gets one, if its parcel is there.
     * @param {readonly Override[]} overrides Checked.
     */
    startWith(overrides: readonly Override[]): void;
    /**
     * The memento with `rules` laid over those of some parcels, or with those cleared.
     * @param {readonly string[]} ids No two alike. To clear, the id of an override whose parcel is gone will do.
     * @param {CheckedRules | null} rules Frozen.
     */
    withRules(ids: readonly string[], rules: CheckedRules | null): OverridesMemento;
    /**
     * Notes the parcel that takes in, or gives up, the override of an id that has just gone or come.
     * @param {string} parcelId
     * @param {Changes} changes
     */
    noteHeir(parcelId: string, changes: Changes): void;
    /**
     * @param {OverridesMemento} memento
     * @param {Changes} changes
     */
    restore(memento: OverridesMemento, changes: Changes): void;
}
