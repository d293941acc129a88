import type { CRS } from './georeference.js';
/**
 * The system that a GeoTIFF's keys describe.
 * @param {Record<string, any>} keys
 * @param {string} label
 * @returns {CRS}
 */
export declare function crsOfGeoKeys(keys: Record<string, any>, label?: string): CRS;
/**
 * @param {unknown} name An EPSG code in any of its spellings, a PROJ string, WKT or `'local'`.
 * @returns {CRS | 'local'}
 */
export declare function crsNamed(name: unknown): CRS | 'local';
