import { checkKeys, checkNumber } from '../base/check.js'
import { ROAD_CLASSES } from '../geometry/roads.js'

/** @import { RoadClass } from '../geometry/roads.js' */

/**
 * How roads are graded. A metre at grade g costs
 * `perMetre × (bridge, tunnel or 1) × (1 + slope × g + excess × max(0, g − limit))`.
 * @typedef {object} Costs
 * @property {Partial<Record<RoadClass, number>>} [perMetre] Default 100, 250 and 600.
 * @property {Partial<Record<RoadClass, number>>} [limits] The steepest grades allowed. Default `GRADE_LIMITS`.
 * @property {number} [bridge] Default 5.
 * @property {number} [tunnel] Default 10.
 * @property {number} [slope] Default 10.
 * @property {number} [excess] Default 40.
 * @property {number} [segmentLength] The longest segment reported. Default 1000.
 */

/** @type {Readonly<Record<RoadClass, number>>} */
export const GRADE_LIMITS = /* @__PURE__ */ Object.freeze({ local: 0.12, arterial: 0.08, freeway: 0.06 })
const PER_METRE = { local: 100, arterial: 250, freeway: 600 }
const FACTORS = { bridge: 5, tunnel: 10, slope: 10, excess: 40 }
const DEAREST = 1e12

/**
 * The given values, or else the defaults, of `keys`.
 * @param {string} name
 * @param {Record<string, unknown>} given
 * @param {Record<string, number>} defaults
 * @param {readonly string[]} keys
 * @param {number} max
 */
const checkedValues = (name, given, defaults, keys, max) =>
  keys.map((key) =>
    given[key] === undefined ? defaults[key] : checkNumber(`${name}.${key}`, given[key], 0, max),
  )

/** @param {Costs} costs */
function pack(costs) {
  const factors = Object.keys(FACTORS)
  checkKeys('costs', costs, ['perMetre', 'limits', 'segmentLength', ...factors])
  const { perMetre = {}, limits = {}, segmentLength = 1000 } = costs
  checkKeys('costs.perMetre', perMetre, ROAD_CLASSES)
  checkKeys('costs.limits', limits, ROAD_CLASSES)
  const rates = new Float64Array([
    ...checkedValues('costs.perMetre', perMetre, PER_METRE, ROAD_CLASSES, DEAREST),
    ...checkedValues('costs.limits', limits, GRADE_LIMITS, ROAD_CLASSES, 1),
    ...checkedValues('costs', costs, FACTORS, factors, DEAREST),
  ])
  return { rates, segmentLength: checkNumber('costs.segmentLength', segmentLength, 10, 1e10) }
}

/** @type {ReturnType<typeof pack> | undefined} */
let usual

/**
 * Checks costs, and lays their rates out as `cl_costs`.
 * @param {Costs} [costs]
 */
export const packCosts = (costs) => (costs === undefined ? (usual ??= pack({})) : pack(costs))
