import { refuse, show } from '../base/check.js'
import { completeRoads, networkOf } from '../plat/ids.js'
import { sameData } from './data.js'
import { eachDifference, itemsOf, withItem } from './shared-list.js'
import { roadOf } from './sketch.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Road } from '../geometry/roads.js' */
/** @import { LivePlat } from '../plat/live-plat.js' */
/** @import { PlatRoad } from '../plat/types.js' */
/** @import { Changes } from './changes.js' */
/** @import { Sketch } from './sketch.js' */

/** @typedef {{ sketch: (Sketch | Road) & { id: string }, road: PlatRoad }} Entry */
/** @typedef {import('./shared-list.js').SharedList<Entry>} NetworkMemento */

/**
 * Fits checked sketches, and names those that have no id as `subdivide` would.
 * @param {readonly (Sketch | Road)[]} sketches
 * @param {(id: string) => boolean} isTaken
 * @returns {Entry[]}
 */
function entriesFor(sketches, isTaken) {
  const roads = sketches.map(roadOf)
  // A sketch's own points are frozen already, so the road shares them.
  return completeRoads(roads, networkOf(roads, isTaken)).map((road, i) => ({
    sketch: Object.freeze({ id: road.id, ...sketches[i] }),
    road: Object.freeze({ ...road, ...roads[i] }),
  }))
}

/** A survey's sketches and their roads, in the order they were drawn, and the plat that they make. */
export class Network {
  /** @type {NetworkMemento} */
  memento
  /** @type {Map<string, { entry: Entry, slot: number }>} */
  #byId = new Map()
  /** Slots are not used twice, so a sketch that undo brings back takes its old place in the order. */
  #nextSlot = 0
  #live

  /** @param {LivePlat} live */
  constructor(live) {
    this.#live = live
  }

  get sketches() {
    return itemsOf(this.memento).map(({ sketch }) => sketch)
  }

  get roads() {
    return itemsOf(this.memento).map(({ road }) => road)
  }

  /** @param {string} id */
  find(id) {
    return this.#byId.get(id)?.entry
  }

  /** @param {string} id */
  require(id) {
    const Kind = typeof id === 'string' ? RangeError : TypeError
    return this.#byId.get(id) ?? refuse('id', id, "that of one of the survey's sketches", Kind)
  }

  /**
   * The frozen roads, not the live plat's own copies of them.
   * @param {Bounds} bounds
   */
  roadsNear(bounds) {
    return this.#live.roadsNear(bounds).map(({ id }) => this.require(id).entry.road)
  }

  /** @param {Sketch | Road} sketch Checked. */
  entryOf(sketch) {
    return entriesFor([sketch], (id) => this.#byId.has(id))[0]
  }

  /** @param {Entry} entry */
  withAdded(entry) {
    const { id } = entry.road
    if (this.#byId.has(id))
      throw new RangeError(`there is already a sketch with the id ${show(id)}; update it`)
    return withItem(this.memento, this.#nextSlot++, entry)
  }

  /**
   * @param {string} id
   * @param {Entry | undefined} entry
   */
  withReplaced(id, entry) {
    return withItem(this.memento, this.require(id).slot, entry)
  }

  /**
   * The memento of just these sketches. One that is here already keeps its road, and is not platted again.
   * @param {readonly (Sketch | Road)[]} sketches Checked.
   */
  withOnly(sketches) {
    const known = sketches.map((sketch) => {
      const entry = sketch.id === undefined ? undefined : this.find(sketch.id)
      return entry && sameData(entry.sketch, { id: sketch.id, ...sketch }) ? entry : undefined
    })
    const ids = new Set(sketches.map(({ id }) => id))
    const fresh = entriesFor(
      sketches.filter((_, i) => !known[i]),
      (id) => ids.has(id),
    )
    let taken = 0
    const entries = known.map((entry) => entry ?? fresh[taken++])
    const old = itemsOf(this.memento)
    if (old.length === entries.length && old.every((entry, i) => entry === entries[i])) return this.memento
    /** @type {NetworkMemento} */
    let memento
    for (const entry of entries) memento = withItem(memento, this.#nextSlot++, entry)
    return memento
  }

  /**
   * @param {NetworkMemento} memento
   * @param {Changes} [changes] Left out when nobody is to be told.
   */
  restore(memento, changes) {
    /** @type {Map<string, Entry>} */
    const gone = new Map()
    /** @type {Map<string, { entry: Entry, slot: number }>} */
    const come = new Map()
    eachDifference(this.memento, memento, (old, entry, slot) => {
      if (old) gone.set(old.road.id, old)
      if (entry) come.set(entry.road.id, { entry, slot })
    })
    const removed = [...gone.values()].filter((old) => come.get(old.road.id)?.entry !== old)
    const added = [...come.values()].flatMap(({ entry }) =>
      gone.get(entry.road.id) === entry ? [] : entry.road,
    )
    if (added.length || removed.length) {
      const replat = this.#live.edit({ add: added, remove: removed.map(({ road }) => road.id) })
      changes?.noteReplat(replat)
    }

    for (const { road } of removed) changes?.noteRoad(road, undefined)
    for (const road of added) changes?.noteRoad(undefined, road)
    for (const id of gone.keys()) this.#byId.delete(id)
    for (const [id, place] of come) this.#byId.set(id, place)
    this.memento = memento
  }
}
