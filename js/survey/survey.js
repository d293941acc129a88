import { developer, developPlat } from '../build/develop.js'
import { LivePlat } from '../plat/live-plat.js'
import { packCosts } from '../terrain/costs.js'
import { evaluateGrades } from '../terrain/grade.js'
import { cropTerrain } from '../terrain/patch.js'
import { patchUnder } from '../terrain/terrain.js'
import { Ground } from './ground.js'
import { Network } from './network.js'
import { Overrides } from './overrides.js'

/** @import { Parcel, PlatRoad } from '../plat/types.js' */
/** @import { Grade } from '../terrain/grade.js' */
/** @import { Terrain } from '../terrain/terrain.js' */
/** @import { Zone } from '../zoning/rules.js' */
/** @import { Changes } from './changes.js' */
/** @import { Settings, SurveyChange } from './types.js' */

/**
 * All that undo restores. It is never changed, and shares with other mementos whatever they have in common.
 * @typedef {object} Memento
 * @property {import('./network.js').NetworkMemento} network
 * @property {import('./ground.js').GroundMemento} ground
 * @property {import('./overrides.js').OverridesMemento} overrides
 * @property {readonly Zone[]} zones
 */

/** The originator: a survey's live state, which changes only by being restored to a memento. */
export class Survey {
  #develop
  /** @type {Map<string, { from: Memento, value: unknown }>} */
  #derived = new Map()

  /**
   * @param {Settings} settings Frozen.
   * @param {readonly Zone[]} zones Frozen.
   * @param {Terrain} [terrain]
   */
  constructor(settings, zones, terrain) {
    const { rules: _rules, costs, ...subdivision } = settings
    packCosts(costs)
    this.#develop = developer(settings)
    this.settings = settings
    this.zones = zones
    this.live = new LivePlat({ ...subdivision, zones: [...zones] })
    this.ground = new Ground(terrain)
    this.network = new Network(this.live)
    this.overrides = new Overrides(this.live)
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
  restore({ network, ground, overrides, zones }, changes) {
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
    const { memento } = this
    let kept = this.#derived.get(name)
    if (parts.some((part) => !kept || kept.from[part] !== memento[part]))
      this.#derived.set(name, (kept = { from: memento, value: derive() }))
    return /** @type {T} */ (kept?.value)
  }

  /** @param {readonly Parcel[]} parcels */
  develop(parcels) {
    return parcels.length ? this.#develop(parcels, (parcel) => this.overrides.rulesOf(parcel)) : []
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

  assemblePlat() {
    const { roads } = this.network
    const { rules, code } = this.settings
    return developPlat({ ...this.live.plat, roads }, { rules, code, overrides: this.overrides.byParcel() })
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
