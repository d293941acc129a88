import { checkKeys, refuse } from '../base/check.js'
import { DEVELOP_KEYS } from '../build/develop.js'
import { checkBounds } from '../geometry/bounds.js'
import { SUBDIVIDE_KEYS } from '../plat/options.js'
import { checkContents } from '../snapshot/container.js'
import { brushedPatch } from '../terrain/brush.js'
import { cropTerrain } from '../terrain/patch.js'
import { SNAP_KEYS, snapTo } from '../terrain/snap.js'
import { patchUnder, wholePatch } from '../terrain/terrain.js'

import { checkOverride, entriesOf } from '../zoning/rules.js'
import { Changes } from './changes.js'
import { frozenData, sameData } from './data.js'
import { planFile, platDocument, surveyFile } from './documents.js'
import { Editor } from './editor.js'
import { entriesFor } from './network.js'
import { checkOverrideList } from './overrides.js'
import { loadPlan, readFile } from './plan.js'
import { changedSketch, checkSketch, checkSketches } from './sketch.js'
import { Survey } from './survey.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Road } from '../geometry/roads.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Terrain } from '../terrain/terrain.js' */
/** @import { Rules, Zone } from '../zoning/rules.js' */
/** @import { Entry } from './network.js' */
/** @import { Sketch } from './sketch.js' */
/** @import { PlatDocument, SurveyChange, SurveyedRoad, SurveyorOptions } from './types.js' */

/**
 * A frozen copy. What is in it is checked when it is platted.
 * @param {readonly Zone[]} zones
 */
const checkZones = (zones) =>
  frozenData('zones', Array.isArray(zones) ? zones : refuse('zones', zones, 'an array'))

/**
 * Edits a town: roads, ground, zones and the rules of single parcels, with undo. After each edit it dispatches a
 * `change` event whose `detail` is a `SurveyChange`. An edit that throws changes nothing.
 */
export class Surveyor extends EventTarget {
  #survey
  #editor
  /** @type {unknown} */
  #userData

  /** @param {SurveyorOptions} [options] */
  constructor(options = {}) {
    super()
    checkKeys('options', options, [...SUBDIVIDE_KEYS, ...DEVELOP_KEYS, 'terrain', 'sketches', 'costs'])
    const { terrain, sketches = [], zones = [], overrides = {}, ...settings } = options
    const survey = new Survey(frozenData('options', settings), checkZones(zones), terrain)
    survey.network.restore(survey.network.withOnly(checkSketches(sketches)))
    this.#survey = survey
    const list = entriesOf('overrides', overrides, 'parcel id').map(([parcelId, rules]) => ({
      parcelId,
      rules,
    }))
    this.#editor = this.#begin(list)
  }

  /**
   * Sets the overrides, and starts a history from there.
   * @param {any} overrides
   */
  #begin(overrides) {
    this.#survey.overrides.restore(
      this.#survey.overrides.withOnly(checkOverrideList(overrides)),
      new Changes(),
    )
    return new Editor(this.#survey, (detail) => this.dispatchEvent(new CustomEvent('change', { detail })))
  }

  /**
   * Opens what `save` wrote, with no history. A plan opens as a survey with the default options.
   * @param {Uint8Array | ArrayBuffer} bytes
   */
  static open(bytes) {
    const { document, terrain } = readFile(bytes)
    const { options, sketches = null, zones, overrides = [], userData } = document
    return checkContents(() => {
      const surveyor = new Surveyor({ ...options, terrain, sketches, zones })
      surveyor.#editor = surveyor.#begin(overrides)
      surveyor.#userData = userData
      return surveyor
    })
  }

  /** The `userData` of the file that this was opened from. */
  get userData() {
    return this.#userData
  }

  /** The options that no edit changes. */
  get options() {
    return this.#survey.settings
  }

  get zones() {
    return this.#survey.zones
  }

  /** In the order they were drawn, each with its id. */
  get sketches() {
    return this.#survey.derived('sketches', ['network'], () => this.#survey.network.sketches)
  }

  /** The road of each sketch. */
  get roads() {
    return this.#survey.derived('roads', ['network'], () => this.#survey.network.roads)
  }

  /** By road id; empty if there is no terrain. */
  get grades() {
    return this.#survey.derived('grades', ['network', 'ground'], () => this.#survey.grade(this.roads))
  }

  /** The whole developed plat, assembled when first asked for after it has changed. */
  get plat() {
    return this.#survey.derived('plat', ['network', 'zones', 'overrides'], () => this.#survey.assemblePlat())
  }

  /** A copy of the whole terrain, made when first asked for after it has changed. */
  get terrain() {
    const { terrain } = this.#survey.ground
    return (
      terrain && this.#survey.derived('terrain', ['ground'], () => cropTerrain(terrain, wholePatch(terrain)))
    )
  }

  get canUndo() {
    return this.#editor.history.previous !== undefined
  }

  get canRedo() {
    return this.#editor.history.next !== undefined
  }

  /** @param {string} id */
  sketch(id) {
    return this.#survey.network.find(id)?.sketch
  }

  /** @param {string} id */
  parcel(id) {
    const parcel = this.#survey.live.parcel(id)
    return parcel && this.#survey.develop([parcel])[0]
  }

  /** @param {Point} point */
  parcelAt(point) {
    const parcel = this.#survey.live.parcelAt(point)
    return parcel && this.#survey.develop([parcel])[0]
  }

  /**
   * The roads and developed parcels that may come into a box: what it takes to redraw that part.
   * @param {Bounds} bounds
   */
  near(bounds) {
    const { live } = this.#survey
    checkBounds('bounds', bounds)
    return { roads: live.roadsNear(bounds), parcels: this.#survey.develop(live.parcelsNear(bounds)) }
  }

  /**
   * A copy of the samples under a box, as a terrain.
   * @param {Bounds} bounds
   */
  terrainIn(bounds) {
    checkBounds('bounds', bounds)
    const { terrain } = this.#survey.ground
    return terrain && cropTerrain(terrain, patchUnder(terrain, bounds))
  }

  /**
   * `snapPoint` on this survey's roads and terrain.
   * @param {Point} point
   * @param {import('../terrain/snap.js').SnapOptions & { except?: string }} [options] `except` is the id of a
   *   road to pass over, such as the one being dragged.
   */
  snap(point, options = {}) {
    checkKeys('options', options, [...SNAP_KEYS, 'except'])
    const { ground, live } = this.#survey
    return snapTo(point, options, ground.terrain, (box) =>
      live
        .roadsNear(box)
        .filter(({ id }) => id !== options.except)
        .sort((a, b) => (a.id < b.id ? -1 : 1)),
    )
  }

  /** @param {Sketch | Road} sketch Checked. */
  #entryOf(sketch) {
    return entriesFor([sketch], (id) => this.#survey.network.find(id) !== undefined)[0]
  }

  /**
   * @param {Entry} entry
   * @param {SurveyChange} [change] Which has the grade already.
   * @returns {SurveyedRoad}
   */
  #surveyed({ road }, change) {
    const grades = change?.grades ?? this.#survey.grade([road])
    return { road, grade: Object.hasOwn(grades, road.id) ? grades[road.id] : null }
  }

  /**
   * What `commit` would return, with nothing changed.
   * @param {Sketch | Road} sketch
   */
  preview(sketch) {
    return this.#surveyed(this.#entryOf(checkSketch('sketch', sketch)))
  }

  /**
   * Adds a road, as a step of its own. One that is too steep is flagged, not refused.
   * @param {Sketch | Road} sketch
   */
  commit(sketch) {
    const entry = this.#entryOf(checkSketch('sketch', sketch))
    return this.#surveyed(
      entry,
      this.#editor.edit('commit', { network: this.#survey.network.withAdded(entry) }),
    )
  }

  /**
   * Changes some keys of a sketch; `undefined` restores a default. A burst on one sketch is one step.
   * @param {string} id
   * @param {Partial<Sketch & Road>} changes
   */
  update(id, changes) {
    const { network } = this.#survey
    const old = network.require(id).entry
    const sketch = changedSketch(old.sketch, changes)
    if (sameData(sketch, old.sketch)) return this.#surveyed(old)
    const entry = this.#entryOf(sketch)
    return this.#surveyed(
      entry,
      this.#editor.edit('update', { network: network.withReplaced(id, entry) }, `update ${id}`),
    )
  }

  /** @param {string} id */
  remove(id) {
    this.#editor.edit('remove', { network: this.#survey.network.withReplaced(id, undefined) })
  }

  /**
   * A burst with one tool is one step.
   * @param {import('../terrain/brush.js').Brush} brush
   */
  terraform(brush) {
    const { ground } = this.#survey
    if (!ground.terrain)
      throw new TypeError('this survey has no terrain to shape; give it one with setTerrain')
    this.#editor.edit(
      'terraform',
      { ground: ground.withPatch(brushedPatch(ground.terrain, brush)) },
      brush.tool,
    )
  }

  /** @param {Terrain | undefined} terrain */
  setTerrain(terrain) {
    this.#editor.edit('setTerrain', { ground: this.#survey.ground.withTerrain(terrain) })
  }

  /**
   * Lays rules over those that some parcels have, or with `null` clears them. A burst on the same parcels is one
   * step; clearing is a step of its own.
   * @param {string | readonly string[]} parcelIds
   * @param {Rules | null} rules
   */
  setRules(parcelIds, rules) {
    const given = typeof parcelIds === 'string' ? [parcelIds] : parcelIds
    if (!Array.isArray(given) || given.some((id) => typeof id !== 'string'))
      refuse('parcelIds', parcelIds, 'an id or an array of ids')
    const ids = [...new Set(given)]
    const checked = rules === null ? null : frozenData('rules', checkOverride('rules', rules))
    const burst = checked ? `rules ${ids.join()}` : undefined
    this.#editor.edit('setRules', { overrides: this.#survey.overrides.withRules(ids, checked) }, burst)
  }

  /**
   * Replaces all zones. A burst that keeps their number is one step.
   * @param {readonly Zone[]} zones
   */
  setZones(zones) {
    const copy = checkZones(zones)
    if (!sameData(copy, this.zones)) this.#editor.edit('setZones', { zones: copy }, `zones ${copy.length}`)
  }

  /**
   * Runs `work`, whose edits make one step and one event. If it throws, they are all taken back.
   * @template T
   * @param {() => T} work
   * @param {{ burst?: string }} [options] A burst of transactions with the same `burst` is one step.
   * @returns {T}
   */
  transaction(work, options = {}) {
    if (typeof work !== 'function') refuse('work', work, 'a function')
    checkKeys('options', options, ['burst'])
    const run = () => {
      const result = work()
      if (result instanceof Promise)
        throw new TypeError('a transaction cannot be async: it ends when its function returns')
      return result
    }
    const { burst } = options
    return this.#editor.step('transaction', run, burst === undefined ? burst : `transaction ${burst}`).result
  }

  /** Keeps a pause from ending a burst until `endStep`, as while the pointer is down. */
  holdStep() {
    this.#editor.history.hold()
  }

  /** Ends a burst now, as when the pointer is lifted. */
  endStep() {
    this.#editor.history.release()
  }

  /** Returns whether there was a step to undo. */
  undo() {
    return this.#editor.travel('undo')
  }

  /** Returns whether there was a step to redo. */
  redo() {
    return this.#editor.travel('redo')
  }

  /**
   * The sketches and the terrain as they are now.
   * @param {string} name
   */
  savePlan(name) {
    return planFile(this.#survey, name)
  }

  /**
   * Replaces the sketches with a plan's, and the terrain too if it has one, as one step.
   * @param {Uint8Array | ArrayBuffer} bytes
   */
  restorePlan(bytes) {
    const { sketches, terrain } = loadPlan(bytes)
    const { network, ground } = this.#survey
    this.#editor.edit('restorePlan', {
      network: network.withOnly(checkSketches(sketches)),
      ground: terrain ? ground.withTerrain(terrain) : ground.memento,
    })
  }

  /**
   * All of the survey but its history, for `Surveyor.open`.
   * @param {{ userData?: unknown }} [options] `userData` is any JSON data; by default what was opened.
   */
  save(options = {}) {
    checkKeys('options', options, ['userData'])
    const { userData = this.#userData } = options
    return surveyFile(this.#survey, userData)
  }

  /**
   * The plat document: the developed plat, with its overrides and the zoning that it was made under.
   * @returns {PlatDocument}
   */
  submit() {
    return platDocument(this.#survey, this.plat)
  }
}
