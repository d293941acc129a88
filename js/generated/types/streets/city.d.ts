export type GenerateOptions = import('./streets.js').StreetOptions & import('../plat/options.js').SubdivideOptions;
/** @typedef {import('./streets.js').StreetOptions & import('../plat/options.js').SubdivideOptions} GenerateOptions */
/**
 * Lays out streets on a piece of land, and cuts the blocks between them into parcels.
 * @param {GenerateOptions} options
 * @returns {import('../plat/types.js').Plat}
 */
export declare function generateCity(options: GenerateOptions): import('../plat/types.js').Plat;
