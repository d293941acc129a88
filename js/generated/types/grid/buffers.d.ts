import type { Request } from './options.js';
import type { CityBuffers, CityOptions } from './types.js';
/** The values in `cells`. */
export declare const CellKind: Readonly<{
    lot: 0;
    road: 1;
    yard: 2;
}>;
/**
 * Views of the columns that start at `offset`, in the order of cl_grid_columns (csrc/grid/grid.h).
 * @param {Request} request
 * @param {{ roads: number, blocks: number, lots: number, yards: number }} counts
 * @param {ArrayBuffer} buffer
 * @param {number} offset
 * @returns {CityBuffers}
 */
export declare function viewColumns({ width, depth, window }: Request, { roads, blocks, lots, yards }: {
    roads: number;
    blocks: number;
    lots: number;
    yards: number;
}, buffer: ArrayBuffer, offset: number): CityBuffers;
/**
 * The city that `cityLayout` gives, as typed arrays over one transferable ArrayBuffer.
 * @param {CityOptions} options
 * @returns {CityBuffers}
 */
export declare function cityLayoutBuffers(options: CityOptions): CityBuffers;
