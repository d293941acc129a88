import { developPlat } from '../build/develop.js'

/** The library's own default covers each lot from edge to edge, which looks like no town. */
const HOUSES = { setbacks: { front: 300, side: 100, rear: 300 }, maxLotCoverage: 0.45 }

/**
 * @param {import('../plat/types.js').Plat} plat
 * @param {import('../build/develop.js').DevelopOptions} [options]
 */
export const withBuildings = (plat, { rules = HOUSES, ...rest } = {}) => developPlat(plat, { rules, ...rest })
