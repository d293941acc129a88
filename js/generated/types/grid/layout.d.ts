import type { City, CityOptions } from './types.js';
/**
 * A city's roads, blocks, lots and yards on a grid of cells. The same options always give the same city.
 * @param {CityOptions} options
 * @returns {City}
 */
export declare function cityLayout(options: CityOptions): City;
