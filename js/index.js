/** @typedef {import('./base/seed.js').Seed} Seed */

export {}
