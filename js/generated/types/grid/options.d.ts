import type { CityOptions, GridRect } from './types.js';
/** What `cityLayout` uses for an option that is left out. */
export declare const cityDefaults: Readonly<{
    seed: 1;
    blockMin: 3;
    blockMax: 6;
    lotWidth: readonly number[];
    lotDepth: 2;
    ring: true;
}>;
/**
 * Checks the options and fills in the defaults. `fields` is cl_grid_options (csrc/grid/grid.h) after its seed.
 * @param {CityOptions} options
 */
export declare function resolveOptions(options: CityOptions): {
    width: number;
    depth: number;
    window: GridRect;
    windowed: boolean;
    seed: number;
    fields: number[];
};
export type Request = ReturnType<typeof resolveOptions>;
/** @typedef {ReturnType<typeof resolveOptions>} Request */
