import { checkKeys, refuse } from '../base/check.js'
import { DEVELOP_KEYS, developer } from '../build/develop.js'
import { LivePlat } from '../plat/live-plat.js'
import { SUBDIVIDE_KEYS } from '../plat/options.js'
import { packCosts } from '../terrain/costs.js'
import { evaluateGrades } from '../terrain/grade.js'
import { cropTerrain } from '../terrain/patch.js'
import { patchUnder } from '../terrain/terrain.js'
import { entriesOf } from '../zoning/rules.js'
import { frozenData } from './data.js'
import { Ground } from './ground.js'
import { Network } from './network.js'
import { checkOverrideList, Overrides } from './overrides.js'
import { platDeveloper } from './redevelop.js'
import { checkSketches } from './sketch.js'

/** @import { Parcel, PlatRoad } from '../plat/types.js' */
/** @import { Grade } from '../terrain/grade.js' */
/** @import { Zone } from '../zoning/rules.js' */
/** @import { Changes } from './changes.js' */
/** @import { Settings, SurveyChange, SurveyedRoad, SurveyorOptions } from './types.js' */

/**
 * All that undo restores. It is never changed, and shares with other mementos whatever they have in common.
 * @typedef {object} Memento
 * @property {import('./network.js').NetworkMemento} network
 * @property {import('./ground.js').GroundMemento} ground
 * @property {import('./overrides.js').OverridesMemento} overrides
 * @property {readonly Zone[]} zones
 */

/**
 * A frozen copy. What is in it is checked when it is platted.
 * @param {readonly Zone[]} zones
 * @returns {readonly Zone[]}
 */
export const checkZones = (zones) =>
  frozenData('zones', Array.isArray(zones) ? zones : refuse('zones', zones, 'an array'))

/** The originator: a survey's live state, which changes only by being restored to a memento. */
export class Survey {
  #develop
  #developPlat
  /** @type {Map<string, { parts: (keyof Memento)[], value: unknown }>} */
  #derived = new Map()

  /** @param {SurveyorOptions} options */
  constructor(options) {
    checkKeys('options', options, [...SUBDIVIDE_KEYS, ...DEVELOP_KEYS, 'terrain', 'sketches', 'costs'])
    const { terrain, sketches = [], zones = [], overrides = {}, ...settings } = options
    /** @type {Settings} */
    this.settings = frozenData('options', settings)
    this.zones = checkZones(zones)
    const { rules, costs, ...subdivision } = this.settings
    packCosts(costs)
    this.#develop = developer(this.settings)
    this.#developPlat = platDeveloper({ rules, code: subdivision.code })
    this.live = new LivePlat({ ...subdivision, zones: [...this.zones] })
    this.ground = new Ground(terrain)
    this.network = new Network(this.live)
    this.network.restore(this.network.withOnly(checkSketches(sketches)))
    this.overrides = new Overrides(this.live)
    const byParcel = entriesOf('overrides', overrides, 'parcel id')
    this.overrides.startWith(checkOverrideList(byParcel.map(([parcelId, own]) => ({ parcelId, rules: own }))))
  }

  /** @returns {Memento} */
  get memento() {
    const { network, ground, overrides, zones } = this
    return Object.freeze({
      network: network.memento,
      ground: ground.memento,
      overrides: overrides.memento,
      zones,
    })
  }

  /**
   * Each part is restored whole or not at all, so after a failure the earlier memento can be restored.
   * @param {Memento} memento
   * @param {Changes} changes
   */
  restore(memento, changes) {
    const { network, ground, overrides, zones } = memento
    const old = this.memento
    for (const [name, { parts }] of this.#derived)
      if (parts.some((part) => old[part] !== memento[part])) this.#derived.delete(name)
    // First, while the plat is as they knew it, so that the parcels which lose an override are noted.
    this.overrides.restore(overrides, changes)
    if (zones !== this.zones) {
      changes.noteReplat(this.live.setZones([...zones]))
      changes.hasNewZones = true
      this.zones = zones
    }
    this.network.restore(network, changes)
    this.ground.restore(ground, changes)
  }

  /**
   * Something worked out from whole parts of the survey, which is kept until one of those changes.
   * @template T
   * @param {string} name
   * @param {(keyof Memento)[]} parts
   * @param {() => T} derive
   * @returns {T}
   */
  derived(name, parts, derive) {
    if (!this.#derived.has(name)) this.#derived.set(name, { parts, value: derive() })
    return /** @type {T} */ (this.#derived.get(name)?.value)
  }

  /**
   * Developed copies, which share with the live plat nothing that could be changed.
   * @param {readonly Parcel[]} parcels
   */
  develop(parcels) {
    const developed = parcels.length ? this.#develop(parcels, (parcel) => this.overrides.rulesOf(parcel)) : []
    for (const parcel of developed) {
      parcel.basePolygon = parcel.basePolygon.map((point) => [point[0], point[1]])
      parcel.edgeKinds = parcel.edgeKinds.slice()
    }
    return developed
  }

  /**
   * @param {readonly PlatRoad[]} roads
   * @returns {Record<string, Grade>} By road id; empty if there is no terrain.
   */
  grade(roads) {
    const { terrain } = this.ground
    const grades = terrain && roads.length ? evaluateGrades(roads, terrain, this.settings.costs) : []
    return Object.fromEntries(grades.map((grade, i) => [roads[i].id, grade]))
  }

  /**
   * @param {PlatRoad} road
   * @param {Record<string, Grade>} grades Those of a change, if it has this road's already.
   * @returns {SurveyedRoad}
   */
  surveyed(road, grades = this.grade([road])) {
    return { road, grade: Object.hasOwn(grades, road.id) ? grades[road.id] : null }
  }

  assemblePlat() {
    return this.#developPlat({ ...this.live.plat, roads: this.network.roads }, this.overrides.byParcel())
  }

  /**
   * @param {Changes} changes
   * @returns {Omit<SurveyChange, 'cause'>}
   */
  describe(changes) {
    for (const id of changes.turnover) this.overrides.noteHeir(id, changes)
    const { roads, parcels, groundBounds: bounds, dirty } = changes.sum()
    const onNewGround = changes.hasNewTerrain
      ? this.network.roads
      : changes.ground.flatMap((box) => this.live.roadsNear(box))
    const regraded = new Map(
      [...onNewGround, ...roads.added, ...roads.changed].map((road) => [road.id, road]),
    )
    const developed = this.develop(parcels.added.concat(parcels.changed))
    const { terrain } = this.ground
    const patch = terrain && bounds && cropTerrain(terrain, patchUnder(terrain, bounds))
    return {
      roads,
      parcels: {
        added: developed.slice(0, parcels.added.length),
        changed: developed.slice(parcels.added.length),
        removed: parcels.removed,
      },
      grades: this.grade([...regraded.values()]),
      terrain: bounds ? { bounds, patch: patch ?? null, replaced: changes.hasNewTerrain } : null,
      zones: changes.hasNewZones ? this.zones : null,
      dirty,
    }
  }
}
