import type { Point } from '../geometry/shapes.js';
import type { LivePlat } from '../plat/live-plat.js';
import type { Parcel } from '../plat/types.js';
import type { CheckedRules } from '../zoning/rules.js';
import type { Changes } from './changes.js';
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
 * @param {readonly Override[]} overrides
 * @returns {Override[]}
 */
export declare function checkOverrideList(overrides: readonly Override[]): Override[];
/** The rules of single parcels. Which parcel one governs depends on the plat alone, not on how it came about. */
export declare class Overrides {
    #private;
    /** @type {OverridesMemento} */
    memento: OverridesMemento;
    /** @param {LivePlat} live */
    constructor(live: LivePlat);
    get list(): Override[];
    /** @param {Override} override */
    parcelOf({ parcelId, point }: Override): Parcel | undefined;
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
     * The memento of just these overrides. One that has no point gets one, if its parcel is there.
     * @param {readonly Override[]} overrides Checked.
     */
    withOnly(overrides: readonly Override[]): OverridesMemento;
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
