import { LivePlat } from '../plat/live-plat.js';
import { Ground } from './ground.js';
import { Network } from './network.js';
import { Overrides } from './overrides.js';
import type { Parcel, PlatRoad } from '../plat/types.js';
import type { Grade } from '../terrain/grade.js';
import type { Terrain } from '../terrain/terrain.js';
import type { Zone } from '../zoning/rules.js';
import type { Changes } from './changes.js';
import type { Settings, SurveyChange } from './types.js';
export type Memento = {
    network: import('./network.js').NetworkMemento;
    ground: import('./ground.js').GroundMemento;
    overrides: import('./overrides.js').OverridesMemento;
    zones: readonly Zone[];
};
/** @import { Parcel, PlatRoad } from '../plat/types.js' */
/** @import { Grade } from '../terrain/grade.js' */
/** @import { Terrain } from '../terrain/terrain.js' */
/** @import { Zone } from '../zoning/rules.js' */
/** @import { Changes } from './changes.js' */
/** @import { Settings, SurveyChange } from './types.js' */
/**
 * All that undo restores. It is never changed, and shares with other mementos whatever they have in common.
 * @typedef {object} Memento
 * @property {import('./network.js').NetworkMemento} network
 * @property {import('./ground.js').GroundMemento} ground
 * @property {import('./overrides.js').OverridesMemento} overrides
 * @property {readonly Zone[]} zones
 */
/** The originator: a survey's live state, which changes only by being restored to a memento. */
export declare class Survey {
    #private;
    settings: Settings;
    zones: readonly Zone[];
    live: LivePlat;
    ground: Ground;
    network: Network;
    overrides: Overrides;
    /**
     * @param {Settings} settings Frozen.
     * @param {readonly Zone[]} zones Frozen.
     * @param {Terrain} [terrain]
     */
    constructor(settings: Settings, zones: readonly Zone[], terrain?: Terrain);
    /** @returns {Memento} */
    get memento(): Memento;
    /**
     * Each part is restored whole or not at all, so after a failure the earlier memento can be restored.
     * @param {Memento} memento
     * @param {Changes} changes
     */
    restore({ network, ground, overrides, zones }: Memento, changes: Changes): void;
    /**
     * Something worked out from whole parts of the survey, which is kept until one of those changes.
     * @template T
     * @param {string} name
     * @param {(keyof Memento)[]} parts
     * @param {() => T} derive
     * @returns {T}
     */
    derived<T>(name: string, parts: (keyof Memento)[], derive: () => T): T;
    /** @param {readonly Parcel[]} parcels */
    develop(parcels: readonly Parcel[]): (Parcel & import("../build/types.js").Development)[];
    /**
     * @param {readonly PlatRoad[]} roads
     * @returns {Record<string, Grade>} By road id; empty if there is no terrain.
     */
    grade(roads: readonly PlatRoad[]): Record<string, Grade>;
    assemblePlat(): import("../build/types.js").DevelopedPlat;
    /**
     * @param {Changes} changes
     * @returns {Omit<SurveyChange, 'cause'>}
     */
    describe(changes: Changes): Omit<SurveyChange, 'cause'>;
}
