/** @typedef {import('./base/seed.js').Seed} Seed */
export type Seed = import('./base/seed.js').Seed;
export {};
