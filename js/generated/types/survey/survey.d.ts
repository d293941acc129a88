import { LivePlat } from '../plat/live-plat.js';
import { Ground } from './ground.js';
import { Network } from './network.js';
import { Overrides } from './overrides.js';
import type { Parcel, PlatRoad } from '../plat/types.js';
import type { Grade } from '../terrain/grade.js';
import type { Zone } from '../zoning/rules.js';
import type { Changes } from './changes.js';
import type { Settings, SurveyChange, SurveyedRoad, SurveyorOptions } from './types.js';
export type Memento = {
    network: import('./network.js').NetworkMemento;
    ground: import('./ground.js').GroundMemento;
    overrides: import('./overrides.js').OverridesMemento;
    zones: readonly Zone[];
};
/** @import { Parcel, PlatRoad } from '../plat/types.js' */
/** @import { Grade } from '../terrain/grade.js' */
/** @import { Zone } from '../zoning/rules.js' */
/** @import { Changes } from './changes.js' */
/** @import { Settings, SurveyChange, SurveyedRoad, SurveyorOptions } from './types.js' */
/**
 * All that undo restores. It is never changed, and shares with other mementos whatever they have in common.
 * @typedef {object} Memento
 * @property {import('./network.js').NetworkMemento} network
 * @property {import('./ground.js').GroundMemento} ground
 * @property {import('./overrides.js').OverridesMemento} overrides
 * @property {readonly Zone[]} zones
 */
/**
 * A frozen copy. What is in it is checked when it is platted.
 * @param {readonly Zone[]} zones
 * @returns {readonly Zone[]}
 */
export declare const checkZones: (zones: readonly Zone[]) => readonly Zone[];
/** The originator: a survey's live state, which changes only by being restored to a memento. */
export declare class Survey {
    #private;
    /** @type {Settings} */
    settings: Settings;
    zones: readonly Zone[];
    live: LivePlat;
    ground: Ground;
    network: Network;
    overrides: Overrides;
    /** @param {SurveyorOptions} options */
    constructor(options: SurveyorOptions);
    /** @returns {Memento} */
    get memento(): Memento;
    /**
     * Each part is restored whole or not at all, so after a failure the earlier memento can be restored.
     * @param {Memento} memento
     * @param {Changes} changes
     */
    restore(memento: Memento, changes: Changes): void;
    /**
     * Something worked out from whole parts of the survey, which is kept until one of those changes.
     * @template T
     * @param {string} name
     * @param {(keyof Memento)[]} parts
     * @param {() => T} derive
     * @returns {T}
     */
    derived<T>(name: string, parts: (keyof Memento)[], derive: () => T): T;
    /**
     * Developed copies, which share with the live plat nothing that could be changed.
     * @param {readonly Parcel[]} parcels
     */
    develop(parcels: readonly Parcel[]): (Parcel & import("../build/types.js").Development)[];
    /**
     * @param {readonly PlatRoad[]} roads
     * @returns {Record<string, Grade>} By road id; empty if there is no terrain.
     */
    grade(roads: readonly PlatRoad[]): Record<string, Grade>;
    /**
     * @param {PlatRoad} road
     * @param {Record<string, Grade>} grades Those of a change, if it has this road's already.
     * @returns {SurveyedRoad}
     */
    surveyed(road: PlatRoad, grades?: Record<string, Grade>): SurveyedRoad;
    assemblePlat(): import("../build/types.js").DevelopedPlat;
    /**
     * @param {Changes} changes
     * @returns {Omit<SurveyChange, 'cause'>}
     */
    describe(changes: Changes): Omit<SurveyChange, 'cause'>;
}
