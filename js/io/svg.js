import { checkPlat } from './plat.js'
import { platSVG } from './svg-plat.js'

/**
 * Draws a plat or a grid city as a map, north up.
 * @param {import('../plat/types.js').Plat} city
 * @param {import('./svg-frame.js').SVGOptions} [options]
 * @returns {string}
 */
export function toSVG(city, options = {}) {
  checkPlat(city, 'a plat or a grid city')
  return platSVG(city, options)
}
