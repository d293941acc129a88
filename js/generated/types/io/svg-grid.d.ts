import type { City } from '../grid/types.js';
/**
 * @param {any} value
 * @returns {value is City}
 */
export declare const isGridCity: (value: any) => value is City;
/**
 * A map of a grid city, or of its window. One user unit is one cell.
 * @param {City} city
 * @param {import('./svg-frame.js').SVGOptions} options
 */
export declare function gridSVG(city: City, options: import('./svg-frame.js').SVGOptions): string;
