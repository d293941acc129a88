import type { Warning } from './types.js';
/** @import { Warning } from './types.js' */
/** What the numbers in `parcelEdgeKinds` stand for. */
export declare const EDGE_KINDS: readonly ['front', 'street', 'side', 'rear'];
/** What the numbers in `parcelModes` stand for. */
export declare const SUBDIVISION_MODES: readonly ['block', 'road-facing', 'junction'];
export type LotColumns = {
    parcelIds: Uint8Array;
    /**
     * Into `parcelPoints` and `parcelEdgeKinds`.
     */
    parcelStarts: Uint32Array;
    parcelPoints: Float64Array;
    parcelEdgeKinds: Uint8Array;
    parcelAreas: Float64Array;
    parcelStations: Float64Array;
    parcelFrontageEdges: Int32Array;
    parcelSideEdges: Int32Array;
    parcelBlocks: Int32Array;
    /**
     * Into the `zones` option.
     */
    parcelZones: Int32Array;
    parcelModes: Uint8Array;
    /**
     * Into `yardRingStarts`: an outline, then its holes.
     */
    yardStarts: Uint32Array;
    /**
     * Into `yardPoints`.
     */
    yardRingStarts: Uint32Array;
    yardPoints: Float64Array;
    yardBlocks: Int32Array;
};
export type NetworkColumns = {
    roadLengths: Float64Array;
    junctionIds: Uint8Array;
    junctionPositions: Float64Array;
    junctionMidSpan: Uint8Array;
    junctionTight: Uint8Array;
    /**
     * Into `junctionRoads` and `junctionStations`.
     */
    junctionStarts: Uint32Array;
    /**
     * A road that passes twice is listed twice.
     */
    junctionRoads: Uint32Array;
    junctionStations: Float64Array;
    frontageIds: Uint8Array;
    frontageRoads: Uint32Array;
    frontageOnRight: Uint8Array;
    /**
     * Into `frontagePoints`.
     */
    frontageStarts: Uint32Array;
    frontagePoints: Float64Array;
    /**
     * Pairs of `trimStart` and `trimEnd`.
     */
    frontageTrims: Float64Array;
    blockIds: Uint8Array;
    /**
     * Into `blockRingStarts`: an outline, then its holes.
     */
    blockStarts: Uint32Array;
    /**
     * Into `blockPoints`.
     */
    blockRingStarts: Uint32Array;
    blockPoints: Float64Array;
    /**
     * Into the frontage edges. Those of open land follow the last block's.
     */
    blockFrontageStarts: Uint32Array;
};
export type KerbColumns = {
    kerbStarts: Uint32Array;
    kerbs: Float64Array;
};
export type PlatColumns = LotColumns & NetworkColumns & KerbColumns;
export type PlatBuffers = LotColumns & NetworkColumns & {
    buffer: ArrayBuffer;
    roadIds: string[];
    warnings: Warning[];
};
/**
 * @typedef {object} LotColumns
 * @property {Uint8Array} parcelIds
 * @property {Uint32Array} parcelStarts Into `parcelPoints` and `parcelEdgeKinds`.
 * @property {Float64Array} parcelPoints
 * @property {Uint8Array} parcelEdgeKinds
 * @property {Float64Array} parcelAreas
 * @property {Float64Array} parcelStations
 * @property {Int32Array} parcelFrontageEdges
 * @property {Int32Array} parcelSideEdges
 * @property {Int32Array} parcelBlocks
 * @property {Int32Array} parcelZones Into the `zones` option.
 * @property {Uint8Array} parcelModes
 * @property {Uint32Array} yardStarts Into `yardRingStarts`: an outline, then its holes.
 * @property {Uint32Array} yardRingStarts Into `yardPoints`.
 * @property {Float64Array} yardPoints
 * @property {Int32Array} yardBlocks
 */
/**
 * @typedef {object} NetworkColumns
 * @property {Float64Array} roadLengths
 * @property {Uint8Array} junctionIds
 * @property {Float64Array} junctionPositions
 * @property {Uint8Array} junctionMidSpan
 * @property {Uint8Array} junctionTight
 * @property {Uint32Array} junctionStarts Into `junctionRoads` and `junctionStations`.
 * @property {Uint32Array} junctionRoads A road that passes twice is listed twice.
 * @property {Float64Array} junctionStations
 * @property {Uint8Array} frontageIds
 * @property {Uint32Array} frontageRoads
 * @property {Uint8Array} frontageOnRight
 * @property {Uint32Array} frontageStarts Into `frontagePoints`.
 * @property {Float64Array} frontagePoints
 * @property {Float64Array} frontageTrims Pairs of `trimStart` and `trimEnd`.
 * @property {Uint8Array} blockIds
 * @property {Uint32Array} blockStarts Into `blockRingStarts`: an outline, then its holes.
 * @property {Uint32Array} blockRingStarts Into `blockPoints`.
 * @property {Float64Array} blockPoints
 * @property {Uint32Array} blockFrontageStarts Into the frontage edges. Those of open land follow the last block's.
 */
/** @typedef {{ kerbStarts: Uint32Array, kerbs: Float64Array }} KerbColumns Each ring of each block, for `subdivideBlock`. */
/** @typedef {LotColumns & NetworkColumns & KerbColumns} PlatColumns */
/** @typedef {LotColumns & NetworkColumns & { buffer: ArrayBuffer, roadIds: string[], warnings: Warning[] }} PlatBuffers */
/** The numbers in one cl_kerb of csrc/plat/kerbs.h. */
export declare const KERB_LENGTH = 9;
/**
 * Copies the columns, but for the kerbs, into one new, transferable buffer.
 * @param {PlatColumns} columns
 * @param {string[]} roadIds
 * @param {Warning[]} warnings
 * @returns {PlatBuffers}
 */
export declare function toBuffers(columns: PlatColumns, roadIds: string[], warnings: Warning[]): PlatBuffers;
