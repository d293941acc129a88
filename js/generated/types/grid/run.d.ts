import type { Request } from './options.js';
/**
 * Lays out a city. Its columns are from `start` to `end` of `buffer`, until the next call.
 * @param {Request} request
 * @param {number} limit The most cells, and the most lots, that the caller will take.
 */
export declare function run({ seed, fields, window, windowed }: Request, limit: number): {
    buffer: ArrayBuffer;
    start: number;
    end: number;
    roads: number;
    blocks: number;
    lots: number;
    yards: number;
};
