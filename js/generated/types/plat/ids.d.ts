import type { PackedRoads, Road } from '../geometry/roads.js';
import type { PlatRoad } from './types.js';
/**
 * The ids in a column such as `parcelIds` of `subdivideBuffers`, as strings.
 * @param {Uint8Array} column
 * @returns {string[]}
 */
export declare function readIds(column: Uint8Array): string[];
export type Network = {
    packed: PackedRoads;
    ids: string[];
    keys: Float64Array;
};
/**
 * Checked roads with their ids, and the hashes of those that seed and order them in the C.
 * @typedef {{ packed: PackedRoads, ids: string[], keys: Float64Array }} Network
 */
/**
 * @param {readonly Road[]} roads
 * @param {(id: string) => boolean} [isTaken] Ids that roads without one must not be given.
 * @returns {Network}
 */
export declare function networkOf(roads: readonly Road[], isTaken?: (id: string) => boolean): Network;
/**
 * Copies of roads with their ids and defaults filled in.
 * @param {readonly Road[]} roads
 * @param {Network} network
 * @returns {PlatRoad[]}
 */
export declare function completeRoads(roads: readonly Road[], { packed: { records }, ids }: Network): PlatRoad[];
