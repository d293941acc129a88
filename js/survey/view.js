import { checkKeys } from '../base/check.js'
import { checkBounds } from '../geometry/bounds.js'
import { cropTerrain } from '../terrain/patch.js'
import { SNAP_KEYS, snapTo } from '../terrain/snap.js'
import { patchUnder, wholePatch } from '../terrain/terrain.js'
import { planFile, platDocument } from './documents.js'
import { checkSketch } from './sketch.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Road } from '../geometry/roads.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Sketch } from './sketch.js' */
/** @import { Survey } from './survey.js' */
/** @import { ChangeTarget, PlatDocument } from './types.js' */

const Observable = /** @type {new () => ChangeTarget} */ (EventTarget)

/** The half of a `Surveyor` that only reads. */
export class SurveyView extends Observable {
  #survey

  /** @param {Survey} survey */
  constructor(survey) {
    super()
    this.#survey = survey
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
    return this.#survey.derived('sketches', ['network'], () => Object.freeze(this.#survey.network.sketches))
  }

  /** The road of each sketch. */
  get roads() {
    return this.#survey.derived('roads', ['network'], () => Object.freeze(this.#survey.network.roads))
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
    const { network, live } = this.#survey
    checkBounds('bounds', bounds)
    return { roads: network.roadsNear(bounds), parcels: this.#survey.develop(live.parcelsNear(bounds)) }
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

  /**
   * What `commit` would return, with nothing changed.
   * @param {Sketch | Road} sketch
   */
  preview(sketch) {
    return this.#survey.surveyed(this.#survey.network.entryOf(checkSketch('sketch', sketch)).road)
  }

  /**
   * The sketches and the terrain as they are now.
   * @param {string} name
   */
  savePlan(name) {
    return planFile(this.#survey, name)
  }

  /**
   * The plat document: the developed plat, with its overrides and the zoning that it was made under.
   * @returns {PlatDocument}
   */
  submit() {
    return platDocument(this.#survey, this.plat)
  }
}
