/** @typedef {import('./base/seed.js').Seed} Seed */

/** @typedef {import('./terrain/terrain.js').Terrain} Terrain */
export { elevationAt } from './terrain/elevation.js'
export { generateTerrain } from './terrain/generate.js'
