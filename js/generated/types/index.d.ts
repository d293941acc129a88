/** @typedef {import('./base/seed.js').Seed} Seed */
export type Seed = import('./base/seed.js').Seed;
export type Terrain = import('./terrain/terrain.js').Terrain;
/** @typedef {import('./terrain/terrain.js').Terrain} Terrain */
export { elevationAt } from './terrain/elevation.js';
export { generateTerrain } from './terrain/generate.js';
