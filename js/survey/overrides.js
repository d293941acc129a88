import { checkKeys, refuse } from '../base/check.js'
import { boundsAround, boundsMeet } from '../geometry/bounds.js'
import { innerPoints } from '../geometry/inner.js'
import { checkPoint } from '../geometry/shapes.js'
import { parcelBounds } from '../plat/picking.js'
import { checkOverride, mergeRules } from '../zoning/rules.js'
import { Changes } from './changes.js'
import { frozenData, sameData } from './data.js'
import { eachDifference, itemsOf, withItem } from './shared-list.js'

/** @import { Point } from '../geometry/shapes.js' */
/** @import { LivePlat } from '../plat/live-plat.js' */
/** @import { Parcel } from '../plat/types.js' */
/** @import { CheckedRules } from '../zoning/rules.js' */

/**
 * Rules for the parcel with this id or, while there is none, for the one that holds this point.
 * @typedef {{ parcelId: string, point?: Point, rules: CheckedRules }} Override
 */

/** @typedef {{ override: Override, slot: number }} Held */
/** @typedef {import('./shared-list.js').SharedList<Override>} OverridesMemento */

/** The side of the squares in which points are filed: a few lots. */
const SQUARE = 10_000

const squareOf = (/** @type {number} */ coordinate) => Math.floor(coordinate / SQUARE)

/**
 * Returns checked, frozen copies.
 * @param {readonly { parcelId: string, point?: Point, rules: unknown }[]} overrides
 * @returns {Override[]}
 */
export function checkOverrideList(overrides) {
  if (!Array.isArray(overrides)) refuse('overrides', overrides, 'an array')
  const ids = new Set()
  return overrides.map((override, i) => {
    const name = `overrides[${i}]`
    checkKeys(name, override, ['parcelId', 'point', 'rules'])
    const { parcelId, point, rules } = override
    if (typeof parcelId !== 'string' || ids.has(parcelId))
      refuse(`${name}.parcelId`, parcelId, 'a string of its own')
    ids.add(parcelId)
    if (point !== undefined) checkPoint(`${name}.point`, point)
    return frozenData(name, { parcelId, point, rules: checkOverride(`${name}.rules`, rules) })
  })
}

/** The rules of single parcels. Which parcel one governs depends on the plat alone, not on how it came about. */
export class Overrides {
  /** @type {OverridesMemento} */
  memento
  /** @type {Map<string, Held>} */
  #byId = new Map()
  /** @type {Map<string, Set<Held>>} */
  #bySquare = new Map()
  #nextSlot = 0
  #live

  /** @param {LivePlat} live */
  constructor(live) {
    this.#live = live
  }

  get list() {
    return itemsOf(this.memento)
  }

  /** @param {Override} override */
  #parcelOf({ parcelId, point }) {
    return this.#live.parcel(parcelId) ?? (point && this.#live.parcelAt(point))
  }

  /**
   * The overrides that govern a parcel, weakest first: those it has taken in, oldest first, then its own.
   * @param {Parcel} parcel
   */
  #governing(parcel) {
    if (!this.#byId.size) return []
    const box = parcelBounds(parcel)
    const found = []
    for (let x = squareOf(box[0]); x <= squareOf(box[2]); x++)
      for (let z = squareOf(box[1]); z <= squareOf(box[3]); z++)
        for (const held of this.#bySquare.get(`${x} ${z}`) ?? []) {
          const { parcelId, point = [0, 0] } = held.override
          if (parcelId === parcel.id || !boundsMeet(box, boundsAround(point, 0))) continue
          if (this.#parcelOf(held.override)?.id === parcel.id) found.push(held)
        }
    return found.sort((a, b) => a.slot - b.slot).concat(this.#byId.get(parcel.id) ?? [])
  }

  /**
   * @param {Parcel} parcel
   * @returns {CheckedRules | undefined}
   */
  rulesOf(parcel) {
    const layers = this.#governing(parcel).map(({ override }) => override.rules)
    return layers.length ? layers.reduce(mergeRules) : undefined
  }

  /** The rules by the id of the parcel that they govern, or else of the one that is gone. */
  byParcel() {
    return Object.fromEntries(
      this.list.map((override) => {
        const parcel = this.#parcelOf(override)
        return [parcel?.id ?? override.parcelId, (parcel && this.rulesOf(parcel)) ?? override.rules]
      }),
    )
  }

  /**
   * Holds just these overrides, and tells nobody. One that has no point gets one, if its parcel is there.
   * @param {readonly Override[]} overrides Checked.
   */
  startWith(overrides) {
    /** @type {OverridesMemento} */
    let memento
    for (const override of overrides) {
      const parcel = override.point ? undefined : this.#live.parcel(override.parcelId)
      const pinned = parcel ? { ...override, point: innerPoints([parcel.basePolygon])[0] } : override
      memento = withItem(memento, this.#nextSlot++, pinned)
    }
    this.restore(memento, new Changes())
  }

  /**
   * The memento with `rules` laid over those of some parcels, or with those cleared.
   * @param {readonly string[]} ids No two alike. To clear, the id of an override whose parcel is gone will do.
   * @param {CheckedRules | null} rules Frozen.
   */
  withRules(ids, rules) {
    let { memento } = this
    const parcels = ids.flatMap((id) => {
      const parcel = this.#live.parcel(id)
      if (parcel) return parcel
      const orphan = rules ? undefined : this.#byId.get(id)
      if (!orphan) refuse('each of parcelIds', id, 'the id of a parcel of the plat', RangeError)
      memento = withItem(memento, orphan.slot, undefined)
      return []
    })
    const points = rules ? innerPoints(parcels.map(({ basePolygon }) => basePolygon)) : []
    parcels.forEach((parcel, i) => {
      const old = this.rulesOf(parcel)
      const merged = rules && old ? frozenData('rules', mergeRules(old, rules)) : rules
      if (sameData(merged ?? {}, old ?? {})) return
      for (const { slot } of this.#governing(parcel)) memento = withItem(memento, slot, undefined)
      if (merged)
        memento = withItem(memento, this.#nextSlot++, {
          parcelId: parcel.id,
          point: points[i],
          rules: merged,
        })
    })
    return memento
  }

  /**
   * Notes the parcel that takes in, or gives up, the override of an id that has just gone or come.
   * @param {string} parcelId
   * @param {Changes} changes
   */
  noteHeir(parcelId, changes) {
    const point = this.#byId.get(parcelId)?.override.point
    const heir = point && this.#live.parcelAt(point)
    if (heir) changes.noteRules(heir)
  }

  /**
   * @param {Held} held
   * @param {'add' | 'delete'} action
   * @param {Changes} changes
   */
  #file(held, action, changes) {
    const { parcelId, point } = held.override
    if (action === 'add') this.#byId.set(parcelId, held)
    else this.#byId.delete(parcelId)
    if (point) {
      const key = point.map(squareOf).join(' ')
      const square = this.#bySquare.get(key) ?? new Set()
      square[action](held)
      this.#bySquare.set(key, square)
    }
    const parcel = this.#parcelOf(held.override)
    if (parcel) changes.noteRules(parcel)
  }

  /**
   * @param {OverridesMemento} memento
   * @param {Changes} changes
   */
  restore(memento, changes) {
    /** @type {Held[]} */
    const come = []
    eachDifference(this.memento, memento, (old, override, slot) => {
      if (old) this.#file(/** @type {Held} */ (this.#byId.get(old.parcelId)), 'delete', changes)
      if (override) come.push({ override, slot })
    })
    for (const held of come) this.#file(held, 'add', changes)
    this.memento = memento
  }
}
