import { refuse } from '../base/check.js'

/**
 * @param {import('./types.js').Plat} plat
 * @param {string} allowed
 */
export function checkPlat(plat, allowed = 'a plat, as subdivide and generateCity return') {
  if (![plat?.roads, plat?.parcels, plat?.yards].every(Array.isArray)) refuse('plat', plat, allowed)
}
