/** @typedef {import('./base/seed.js').Seed} Seed */
/** @typedef {import('./zoning/rules.js').Rules} Rules */
/** @typedef {import('./zoning/rules.js').Zone} Zone */

/** @typedef {import('./terrain/terrain.js').Terrain} Terrain */
export { elevationAt } from './terrain/elevation.js'
export { generateTerrain } from './terrain/generate.js'
export { zoningCode } from './zoning/code.js'
export * from './grid/index.js'
