import type { Raster } from './raster.js';
/**
 * @param {string} text
 * @returns {Raster}
 */
export declare function openASCII(text: string): Raster;
