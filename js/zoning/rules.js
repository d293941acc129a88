import { checkInteger, checkKeys, checkNumber, checkRange, nearest, refuse, show } from '../base/check.js'
import { zoningCode } from './code.js'

/** @import { Point } from '../geometry/shapes.js' */

/** @typedef {{ front: number, side: number, rear: number }} Setbacks */

/**
 * What may be built on a parcel. Each rule that is left out comes from the layer below.
 * @typedef {object} Rules
 * @property {Partial<Setbacks> | number} [setbacks] Default 0. One number stands for all three.
 * @property {number} [maxLotCoverage] The share of the lot that a building may cover. Default 1; 0 keeps it open.
 * @property {number | null} [minFloors] Default null: half of the floors allowed. The caps win over it.
 * @property {number} [maxFloors] Default 3.
 * @property {number} [floorHeight] Default 300.
 * @property {number | null} [maxFloorAreaRatio] Floor area over lot area. Default null: no limit.
 * @property {number} [parkingMinimum] Stalls for each 100 m² of floor. Default 0: no parking is laid out.
 * @property {number | null} [parkingMaximum] Likewise; the minimum wins over it. Default null: all that fit.
 * @property {number | [number, number]} [lotWidth] Read by `subdivide`, through zones.
 * @property {number} [lotDepth] Read by `subdivide`, through zones.
 */

/** @typedef {Omit<Rules, 'setbacks' | 'lotWidth'> & { setbacks?: Partial<Setbacks>, lotWidth?: [number, number] }} CheckedRules */
/** @typedef {Required<Omit<Rules, 'setbacks' | 'lotWidth' | 'lotDepth'>> & { setbacks: Setbacks }} ResolvedRules */
/** @typedef {Readonly<Record<string, Rules>>} ZoningCode */

/**
 * @typedef {object} Zone Where zones overlap, the later one wins.
 * @property {Point[]} polygon
 * @property {Point[][]} [holes]
 * @property {string | Rules} code A string is a key of your own `code`, or else of `zoningCode`.
 */

const SMALLEST_LOT_SIDE = 300
const LARGEST_LOT_SIDE = 100_000
const LARGEST_SETBACK = 1e9
const MOST_FLOORS = 1000
const MOST_PARKING = 1000
const SETBACK_KEYS = ['front', 'side', 'rear']

/** @type {ResolvedRules} */
const DEFAULT_RULES = {
  setbacks: { front: 0, side: 0, rear: 0 },
  maxLotCoverage: 1,
  minFloors: null,
  maxFloors: 3,
  floorHeight: 300,
  maxFloorAreaRatio: null,
  parkingMinimum: 0,
  parkingMaximum: null,
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function checkLotWidth(name, value) {
  return checkRange(name, value, checkNumber, SMALLEST_LOT_SIDE, LARGEST_LOT_SIDE)
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function checkLotDepth(name, value) {
  return checkNumber(name, value, SMALLEST_LOT_SIDE, LARGEST_LOT_SIDE)
}

/**
 * The entries of an object that are not `undefined`, each passed through `check`.
 * @param {object} object
 * @param {(key: string, value: unknown) => unknown} check
 */
function checkEntries(object, check) {
  const given = Object.entries(object).filter(([, value]) => value !== undefined)
  return Object.fromEntries(given.map(([key, value]) => [key, check(key, value)]))
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function checkSetbacks(name, value) {
  if (typeof value === 'number') {
    const all = checkNumber(name, value, 0, LARGEST_SETBACK)
    return { front: all, side: all, rear: all }
  }
  checkKeys(name, value, SETBACK_KEYS)
  return checkEntries(/** @type {object} */ (value), (key, setback) =>
    checkNumber(`${name}.${key}`, setback, 0, LARGEST_SETBACK),
  )
}

/** @type {Record<string, (name: string, value: unknown) => unknown>} */
const CHECKS = {
  setbacks: checkSetbacks,
  maxLotCoverage: (name, value) => checkNumber(name, value, 0, 1),
  minFloors: (name, value) => (value === null ? null : checkInteger(name, value, 1, MOST_FLOORS)),
  maxFloors: (name, value) => checkInteger(name, value, 1, MOST_FLOORS),
  floorHeight: (name, value) => checkNumber(name, value, 100, 10_000),
  maxFloorAreaRatio: (name, value) => (value === null ? null : checkNumber(name, value, 0, MOST_FLOORS)),
  parkingMinimum: (name, value) => checkNumber(name, value, 0, MOST_PARKING),
  parkingMaximum: (name, value) => (value === null ? null : checkNumber(name, value, 0, MOST_PARKING)),
  lotWidth: checkLotWidth,
  lotDepth: checkLotDepth,
}

/**
 * Returns a checked copy, which has no key for a rule that is `undefined`.
 * @param {string} name
 * @param {unknown} rules
 * @returns {CheckedRules}
 */
export function checkRules(name, rules) {
  checkKeys(name, rules, Object.keys(CHECKS))
  return checkEntries(/** @type {object} */ (rules), (key, value) => CHECKS[key](`${name}.${key}`, value))
}

/**
 * Checks the rules of single parcels, which cannot move lot lines.
 * @param {string} name
 * @param {unknown} rules
 */
export function checkOverride(name, rules) {
  const checked = checkRules(name, rules)
  for (const key of ['lotWidth', 'lotDepth'])
    if (key in checked)
      throw new TypeError(`${name}.${key} would move other parcels' lines, so it belongs in a zone`)
  return checked
}

/**
 * Returns the entries of an object of rules. A Map is refused, as it would pass for an empty object.
 * @param {string} name
 * @param {Readonly<Record<string, Rules>>} table
 * @param {string} keys What it is keyed by.
 */
export function entriesOf(name, table, keys) {
  if (Object.prototype.toString.call(table) !== '[object Object]')
    refuse(name, table, `a plain object of rules by ${keys}`)
  return Object.entries(table).filter(([, rules]) => rules !== undefined)
}

/**
 * Checks every zone of a user's own code.
 * @param {ZoningCode} [code]
 */
export function checkCode(code = {}) {
  for (const [key, rules] of entriesOf('code', code, 'zone name')) checkRules(`code[${show(key)}]`, rules)
}

/**
 * The checked rules that a zone's `code` stands for.
 * @param {string} name What an error calls `zoneCode`.
 * @param {unknown} zoneCode
 * @param {ZoningCode} [code] The user's own, which adds to the built-in one and wins over it.
 * @returns {CheckedRules}
 */
export function zoneRules(name, zoneCode, code) {
  if (typeof zoneCode === 'object' && zoneCode) return checkRules(name, zoneCode)
  if (typeof zoneCode !== 'string') refuse(name, zoneCode, 'the name of a zone, or rules')
  /** @type {ZoningCode} */
  const known = { ...zoningCode, ...code }
  if (Object.hasOwn(known, zoneCode)) return checkRules(`code[${show(zoneCode)}]`, known[zoneCode])
  const guess = nearest(zoneCode, Object.keys(known))
  throw new RangeError(
    `${name} is ${show(zoneCode)}, which is not in the zoning code; did you mean ${show(guess)}?`,
  )
}

/**
 * Lays one set of checked rules over another, setback by setback.
 * @template {CheckedRules} T
 * @param {T} below
 * @param {CheckedRules} above
 * @returns {T}
 */
export function mergeRules(below, above) {
  const merged = { ...below, ...above }
  if (below.setbacks && above.setbacks) merged.setbacks = { ...below.setbacks, ...above.setbacks }
  return merged
}

/**
 * The rules in force on a parcel, frozen because parcels share them.
 * @param {CheckedRules[]} layers Lowest precedence first.
 * @returns {ResolvedRules}
 */
export function resolveRules(layers) {
  /** @type {ResolvedRules & CheckedRules} */
  let merged = DEFAULT_RULES
  for (const layer of layers) merged = mergeRules(merged, layer)
  const { lotWidth: _width, lotDepth: _depth, ...rules } = merged
  return Object.freeze({ ...rules, setbacks: Object.freeze({ ...rules.setbacks }) })
}
