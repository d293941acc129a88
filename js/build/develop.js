import { checkKeys, refuse, show } from '../base/check.js'
import { withPlanHeap } from '../base/plan-module.js'
import { checkCode, checkOverride, checkRules, entriesOf, resolveRules, zoneRules } from '../zoning/rules.js'
import { checkSite, packParcels, parcelName } from './pack.js'
import { unpackParcels } from './unpack.js'

/** @import { Plat, Warning } from '../plat/types.js' */
/** @import { CheckedRules, ResolvedRules, Rules, ZoningCode } from '../zoning/rules.js' */
/** @import { DevelopedPlat, Development, Site } from './types.js' */

/**
 * @typedef {object} DevelopOptions
 * @property {Rules} [rules] For every parcel. A parcel's zone wins over them.
 * @property {ZoningCode} [code] Your own zones, beside the built-in ones.
 * @property {Record<string, Rules>} [overrides] By parcel id. They win over zones.
 */

export const DEVELOP_KEYS = ['rules', 'code', 'overrides']
const ORPHAN = 'orphan-override'

/** By cl_lot_fault in csrc/build/lot.h. */
const FAULTS = [
  '',
  'edgeKinds has no "front" edge of any length',
  'basePolygon is more than 10 km across',
  'basePolygon crosses itself',
  'basePolygon must run counter-clockwise round some area',
]

/**
 * Develops parcels in one call into wasm.
 * @template {Site} T
 * @param {readonly T[]} parcels
 * @param {(parcel: T) => ResolvedRules} rulesOf
 */
function developAll(parcels, rulesOf) {
  /** @type {ResolvedRules[]} */
  const rulesByParcel = new Array(parcels.length)
  let pointCount = 0
  for (let i = 0; i < parcels.length; i++) {
    pointCount += checkSite(parcels[i])
    rulesByParcel[i] = rulesOf(parcels[i])
  }
  return withPlanHeap((heap) => {
    /** @type {import('./unpack.js').DevelopedColumns} */
    const columns = heap.table('cl_develop', ...packParcels(heap, parcels, pointCount, rulesByParcel))
    const { fault } = columns
    if (fault.length) throw new RangeError(`${parcelName(parcels[fault[0]])}: ${FAULTS[fault[1]]}`)
    return unpackParcels(columns, parcels, rulesByParcel)
  })
}

/**
 * Checks `rules` and `code` once, and returns a function that develops any list of parcels under them.
 * @param {Pick<DevelopOptions, 'rules' | 'code'>} options
 * @returns {<T extends Site>(parcels: readonly T[], overrideOf?: (parcel: T) => Rules | undefined) => (T & Development)[]}
 */
export function developer({ rules = {}, code }) {
  const base = checkRules('rules', rules)
  checkCode(code)
  const unzoned = resolveRules([base])

  return (parcels, overrideOf) => {
    // Parcels under the same zone, and the same override, share one object of rules.
    /** @type {Map<unknown, ResolvedRules>} */
    const byZone = new Map()
    /** @type {Map<Rules, Map<ResolvedRules, ResolvedRules>>} */
    const byOverride = new Map()
    return developAll(parcels, (parcel) => {
      const { zone } = parcel
      let zoned = zone === undefined ? unzoned : byZone.get(zone)
      if (!zoned) {
        zoned = resolveRules([base, zoneRules(`${parcelName(parcel)}: zone`, zone, code)])
        byZone.set(zone, zoned)
      }
      const override = overrideOf?.(parcel)
      if (override === undefined) return zoned
      const known = byOverride.get(override) ?? new Map()
      if (!known.has(zoned)) {
        known.set(zoned, resolveRules([zoned, checkOverride(`overrides[${show(parcel.id)}]`, override)]))
        byOverride.set(override, known)
      }
      return known.get(zoned)
    })
  }
}

/**
 * A warning for each override whose parcel is gone.
 * @param {Record<string, Rules>} overrides
 * @param {(id: string) => boolean} hasParcel
 * @returns {(Warning & { parcelId: string })[]}
 */
function orphanWarnings(overrides, hasParcel) {
  return Object.keys(overrides)
    .filter((id) => !hasParcel(id))
    .map((id) => ({
      kind: ORPHAN,
      parcelId: id,
      message: `there is an override for ${show(id)}, but no such parcel`,
    }))
}

/**
 * Works out a parcel's envelope, building and parking under exactly these rules, whatever its `zone`.
 * It starts from `basePolygon`, so what was built before leaves no trace.
 * @template {Site} T
 * @param {T} parcel
 * @param {Rules} [rules]
 * @returns {T & Development}
 */
export function developParcel(parcel, rules = {}) {
  const resolved = resolveRules([checkRules('rules', rules)])
  return developAll([parcel], () => resolved)[0]
}

/**
 * Checks overrides, and copies them. Ids that share one object of rules still do.
 * @param {Record<string, Rules>} overrides
 */
function checkOverrides(overrides) {
  /** @type {Map<Rules, CheckedRules>} */
  const copies = new Map()
  /** @type {Map<string, CheckedRules>} */
  const byId = new Map()
  for (const [id, rules] of entriesOf('overrides', overrides, 'parcel id')) {
    const copy = copies.get(rules) ?? checkOverride(`overrides[${show(id)}]`, rules)
    copies.set(rules, copy)
    byId.set(id, copy)
  }
  return byId
}

/**
 * Develops every parcel under `rules`, then its zone, then its override. The result keeps `overrides`, and
 * has a warning for each one whose parcel is gone.
 * @param {Plat} plat
 * @param {DevelopOptions} [options]
 * @returns {DevelopedPlat}
 */
export function developPlat(plat, options = {}) {
  if (!Array.isArray(plat?.parcels)) refuse('plat', plat, 'a plat, with an array of parcels')
  checkKeys('options', options, DEVELOP_KEYS)
  const develop = developer(options)
  const { overrides: _earlier, ...rest } = /** @type {Plat & { overrides?: unknown }} */ (plat)
  const warnings = (plat.warnings ?? []).filter(({ kind }) => kind !== ORPHAN)
  if (options.overrides === undefined) return { ...rest, parcels: develop(plat.parcels), warnings }

  const byId = checkOverrides(options.overrides)
  const used = new Set()
  const parcels = develop(plat.parcels, ({ id }) => {
    const override = byId.get(id)
    if (override) used.add(id)
    return override
  })
  const overrides = Object.fromEntries(byId)
  return {
    ...rest,
    parcels,
    warnings: warnings.concat(orphanWarnings(overrides, (id) => used.has(id))),
    overrides,
  }
}
