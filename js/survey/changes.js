import { emptyBounds, joinBounds } from '../geometry/bounds.js'
import { roadBounds } from '../plat/corridor.js'
import { parcelBounds } from '../plat/picking.js'
import { patchBounds } from '../terrain/patch.js'
import { wholePatch } from '../terrain/terrain.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Parcel, PlatRoad } from '../plat/types.js' */
/** @import { Patch, TerrainGrid } from '../terrain/terrain.js' */

/**
 * @template T
 * @typedef {{ added: T[], changed: T[], removed: string[] }} Difference
 */

/**
 * How some things with ids stood before a run of edits, and stand now.
 * @template {{ id: string }} T
 */
class Ledger {
  /** @type {Map<string, { before?: T, after?: T }>} */
  byId = new Map()

  /**
   * @param {T | undefined} before
   * @param {T | undefined} after One of the two is there.
   */
  note(before, after) {
    const { id } = /** @type {T} */ (before ?? after)
    const known = this.byId.get(id)
    if (known) known.after = after
    else this.byId.set(id, { before, after })
  }

  /**
   * @param {(thing: T) => Bounds} boundsOf
   * @param {Bounds[]} dirty Receives the ground that each thing covered or covers.
   * @returns {Difference<T>}
   */
  sum(boundsOf, dirty) {
    /** @type {Difference<T>} */
    const difference = { added: [], changed: [], removed: [] }
    for (const [id, { before, after }] of this.byId) {
      if (after) difference[before ? 'changed' : 'added'].push(after)
      else if (before) difference.removed.push(id)
      if (before) dirty.push(boundsOf(before))
      if (after && after !== before) dirty.push(boundsOf(after))
    }
    return difference
  }
}

/** What a run of edits has changed so far. */
export class Changes {
  /** @type {Ledger<PlatRoad>} */
  #roads = new Ledger()
  /** @type {Ledger<Parcel>} */
  #parcels = new Ledger()
  /** @type {Bounds[]} Where the ground has changed. */
  ground = []
  hasNewTerrain = false
  hasNewZones = false

  /**
   * @param {PlatRoad | undefined} before
   * @param {PlatRoad | undefined} after
   */
  noteRoad(before, after) {
    this.#roads.note(before, after)
  }

  /** @param {import('../plat/live-parcels.js').Replat} replat */
  noteReplat({ added, changed, before }) {
    for (const parcel of before) this.#parcels.note(parcel, undefined)
    for (const parcel of changed) this.#parcels.note(undefined, parcel)
    for (const parcel of added) this.#parcels.note(undefined, parcel)
  }

  /** @param {Parcel} parcel Whose rules may have changed. */
  noteRules(parcel) {
    this.#parcels.note(parcel, parcel)
  }

  /** The ids of the parcels that have come or gone. */
  get turnover() {
    return [...this.#parcels.byId].flatMap(([id, { before, after }]) => (before && after ? [] : id))
  }

  /**
   * @param {TerrainGrid} grid
   * @param {Patch} patch The samples that changed, which also move the ground in the cells around them.
   */
  noteHeights(grid, patch) {
    const column = Math.max(0, patch.column - 1)
    const row = Math.max(0, patch.row - 1)
    const columns = Math.min(grid.columns, patch.column + patch.columns + 1) - column
    const rows = Math.min(grid.rows, patch.row + patch.rows + 1) - row
    this.ground.push(patchBounds(grid, { column, row, columns, rows }))
  }

  /** @param {(TerrainGrid | undefined)[]} grids The old one and the new. */
  noteNewTerrain(...grids) {
    this.hasNewTerrain = true
    for (const grid of grids) if (grid) this.ground.push(patchBounds(grid, wholePatch(grid)))
  }

  sum() {
    const dirty = [...this.ground]
    const groundBounds = emptyBounds()
    for (const bounds of this.ground) joinBounds(groundBounds, bounds)
    return {
      roads: this.#roads.sum(roadBounds, dirty),
      parcels: this.#parcels.sum(parcelBounds, dirty),
      groundBounds: this.ground.length ? groundBounds : undefined,
      dirty,
    }
  }
}
