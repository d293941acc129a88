import type { LotColumns, NetworkColumns, PlatColumns } from './buffers.js';
import type { Block, FrontageEdge, Junction, Parcel, Yard } from './types.js';
export type Names = {
    edgeIds: string[];
    blockIds: (string | null)[];
    zoneCodes: NonNullable<Parcel['zone']>[];
};
/**
 * @param {LotColumns} columns
 * @param {Names} names
 * @returns {Parcel[]}
 */
export declare function toParcels(columns: LotColumns, { edgeIds, blockIds, zoneCodes }: Names): Parcel[];
/**
 * @param {LotColumns} columns
 * @param {string[]} blockIds
 * @returns {Yard[]}
 */
export declare function toYards({ yardStarts, yardRingStarts, yardPoints, yardBlocks }: LotColumns, blockIds: string[]): Yard[];
/**
 * @param {PlatColumns} columns
 * @param {string[]} edgeIds
 * @returns {Block[]}
 */
export declare function toBlocks(columns: PlatColumns, edgeIds: string[]): Block[];
/**
 * @param {NetworkColumns} columns
 * @param {string[]} edgeIds
 * @param {string[]} roadIds
 * @returns {FrontageEdge[]}
 */
export declare function toFrontageEdges(columns: NetworkColumns, edgeIds: string[], roadIds: string[], first?: number): FrontageEdge[];
/**
 * @param {NetworkColumns} columns
 * @param {string[]} allRoadIds
 * @returns {Junction[]}
 */
export declare function toJunctions(columns: NetworkColumns, allRoadIds: string[]): Junction[];
