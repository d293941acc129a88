import type { Encoding, Raster } from './raster.js';
/**
 * @param {Uint8Array} bytes
 * @param {Encoding} [encoding]
 * @returns {Raster}
 */
export declare function openPNG(bytes: Uint8Array, encoding?: Encoding): Raster;
