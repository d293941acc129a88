import { refuse } from '../base/check.js'

/**
 * @param {import('./types.js').Plat} plat
 * @param {string} allowed
 */
export function checkPlat(plat, allowed = 'a plat, as subdivide and generateCity return') {
  if ([plat?.roads, plat?.parcels, plat?.yards].every(Array.isArray)) return
  const { buffer, lots } = /** @type {{ buffer?: unknown, lots?: unknown }} */ (plat ?? {})
  if (!buffer && !lots) refuse('plat', plat, allowed)
  const found = buffer
    ? 'typed arrays; use the call that has no "Buffers" in its name'
    : 'a grid city; subdivide(gridRoads(city)) makes a plat of its streets'
  throw new TypeError(`plat must be ${allowed}, but is ${found}`)
}
