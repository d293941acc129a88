import { checkKeys, refuse } from '../base/check.js'
import { checkContents } from '../snapshot/container.js'
import { brushedPatch } from '../terrain/brush.js'
import { checkOverride } from '../zoning/rules.js'
import { frozenData, sameData } from './data.js'
import { surveyFile } from './documents.js'
import { Editor } from './editor.js'
import { checkOverrideList } from './overrides.js'
import { loadPlan, readFile } from './plan.js'
import { changedSketch, checkSketch, checkSketches } from './sketch.js'
import { checkZones, Survey } from './survey.js'
import { SurveyView } from './view.js'

/** @import { Road } from '../geometry/roads.js' */
/** @import { Terrain } from '../terrain/terrain.js' */
/** @import { Rules, Zone } from '../zoning/rules.js' */
/** @import { Sketch } from './sketch.js' */
/** @import { SurveyorOptions } from './types.js' */

/**
 * Edits a town: roads, ground, zones and the rules of single parcels, with undo. After each edit it dispatches a
 * `change` event whose `detail` is a `SurveyChange`. An edit that throws changes nothing.
 */
export class Surveyor extends SurveyView {
  #survey
  #editor
  /** @type {unknown} */
  #userData

  /** @param {SurveyorOptions} [options] */
  constructor(options = {}) {
    const survey = new Survey(options)
    super(survey)
    this.#survey = survey
    this.#editor = new Editor(survey, this)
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
      surveyor.#survey.overrides.startWith(checkOverrideList(overrides))
      surveyor.#editor = new Editor(surveyor.#survey, surveyor)
      surveyor.#userData = userData
      return surveyor
    })
  }

  /** The `userData` of the file that this was opened from. */
  get userData() {
    return this.#userData
  }

  get canUndo() {
    return this.#editor.history.previous !== undefined
  }

  get canRedo() {
    return this.#editor.history.next !== undefined
  }

  /**
   * Adds a road, as a step of its own. One that is too steep is flagged, not refused.
   * @param {Sketch | Road} sketch
   */
  commit(sketch) {
    const { network } = this.#survey
    const entry = network.entryOf(checkSketch('sketch', sketch))
    const change = this.#editor.edit('commit', { network: network.withAdded(entry) })
    return this.#survey.surveyed(entry.road, change?.grades)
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
    if (sameData(sketch, old.sketch)) return this.#survey.surveyed(old.road)
    const entry = network.entryOf(sketch)
    const change = this.#editor.edit('update', { network: network.withReplaced(id, entry) }, `update ${id}`)
    return this.#survey.surveyed(entry.road, change?.grades)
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
    const brushed = ground.withPatch(brushedPatch(ground.terrain, brush))
    this.#editor.edit('terraform', { ground: brushed }, brush.tool)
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
    const { burst } = options
    if (burst !== undefined && typeof burst !== 'string') refuse('burst', burst, 'a string')
    const run = () => {
      const result = work()
      if (result instanceof Promise)
        throw new TypeError('a transaction cannot be async: it ends when its function returns')
      return result
    }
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
}
