import type { Road } from '../geometry/roads.js';
import type { PlatBuffers } from './buffers.js';
import type { Site, SubdivideOptions } from './options.js';
import type { Block, FrontageEdge, Parcel, Plat, Yard } from './types.js';
/**
 * Cuts the land beside a road network into blocks, parcels and yards.
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions} [options]
 * @returns {Plat}
 */
export declare const subdivide: (roads: readonly Road[], options?: SubdivideOptions) => Plat;
/**
 * The plat but for what comes of cutting its blocks: their parcels, their yards and their edges' trims.
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions} [options]
 */
export declare const subdivideOpenLand: (roads: readonly Road[], options?: SubdivideOptions) => Plat;
/**
 * The same plat as `subdivide` gives, as typed arrays over one transferable `buffer`.
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions} [options]
 * @returns {PlatBuffers}
 */
export declare function subdivideBuffers(roads: readonly Road[], options?: SubdivideOptions): PlatBuffers;
/**
 * The pieces of land that roads enclose, not yet cut into parcels.
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions} [options] Checked, so that one object serves every stage; none changes a block.
 * @returns {Block[]}
 */
export declare function extractBlocks(roads: readonly Road[], options?: SubdivideOptions): Block[];
/**
 * The parcels on the land that no loop encloses.
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions} [options]
 * @returns {{ parcels: Parcel[], frontageEdges: FrontageEdge[] }}
 */
export declare function subdivideRoadFrontage(roads: readonly Road[], options?: SubdivideOptions): {
    parcels: Parcel[];
    frontageEdges: FrontageEdge[];
};
/**
 * Cuts one block from `extractBlocks` or `subdivide` into parcels and yards.
 * @param {Block} block
 * @param {SubdivideOptions} [options]
 * @returns {{ parcels: Parcel[], yards: Yard[] }}
 */
export declare function subdivideBlock(block: Block, options?: SubdivideOptions): {
    parcels: Parcel[];
    yards: Yard[];
};
/**
 * `trims` has a `trimStart` and a `trimEnd` for each of the block's frontage edges.
 * @param {Block} block
 * @param {Site} site
 * @returns {{ parcels: Parcel[], yards: Yard[], trims: number[] }}
 */
export declare function cutBlock({ id, kerbs, frontageEdgeIds: edgeIds }: Block, site: Site): {
    parcels: Parcel[];
    yards: Yard[];
    trims: number[];
};
