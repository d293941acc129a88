import { checkKeys, refuse } from '../base/check.js'
import { packSite, SUBDIVIDE_KEYS } from '../plat/options.js'
import { subdivide } from '../plat/subdivide.js'
import { generateStreets, STREET_KEYS } from './streets.js'

/** @typedef {import('./streets.js').StreetOptions & import('../plat/options.js').SubdivideOptions} GenerateOptions */

/**
 * Lays out streets on a piece of land, and cuts the blocks between them into parcels.
 * @param {GenerateOptions} options
 * @returns {import('../plat/types.js').Plat}
 */
export function generateCity(options) {
  checkKeys('options', options, [...STREET_KEYS, ...SUBDIVIDE_KEYS])
  if (options.boundary === undefined)
    refuse('boundary', undefined, 'an array of points or { polygon, holes }')
  const forLots = Object.fromEntries(Object.entries(options).filter(([key]) => SUBDIVIDE_KEYS.includes(key)))
  const { roads, warnings } = generateStreets(options, packSite(forLots))
  const plat = subdivide(roads, forLots)
  plat.warnings.push(...warnings)
  return plat
}
