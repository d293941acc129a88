import type { CRS } from './georeference.js';
/**
 * The system that a GeoTIFF's keys describe.
 * @param {Record<string, any>} keys
 * @param {string} label
 * @returns {CRS}
 */
export declare function crsOfGeoKeys(keys: Record<string, any>, label?: string): CRS;
/**
 * The centimetres in a unit of height, if a GeoTIFF's keys name one.
 * @param {Record<string, any>} keys
 * @returns {number | undefined}
 */
export declare function heightUnitOfGeoKeys({ VerticalUnitsGeoKey, VerticalCSTypeGeoKey }: Record<string, any>): number | undefined;
/**
 * @param {unknown} name An EPSG code in any of its spellings, a PROJ string, WKT or `'local'`.
 * @returns {CRS | 'local'}
 */
export declare function crsNamed(name: unknown): CRS | 'local';
