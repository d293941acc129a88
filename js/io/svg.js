import { checkPlat } from '../plat/check-plat.js'
import { gridSVG, isGridCity } from './svg-grid.js'
import { platSVG } from './svg-plat.js'

/**
 * Draws a plat or a grid city as a map, north up.
 * @param {import('../plat/types.js').Plat | import('../grid/types.js').City} city
 * @param {import('./svg-frame.js').SVGOptions} [options]
 * @returns {string}
 */
export function toSVG(city, options = {}) {
  if (isGridCity(city)) return gridSVG(city, options)
  checkPlat(city, 'a plat or a grid city')
  return platSVG(city, options)
}
