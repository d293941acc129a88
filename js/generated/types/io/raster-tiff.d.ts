import type { Encoding, Raster } from './raster.js';
/**
 * @param {Uint8Array} bytes
 * @param {Encoding} [encoding]
 * @returns {Promise<Raster>}
 */
export declare function openTIFF(bytes: Uint8Array, encoding?: Encoding): Promise<Raster>;
