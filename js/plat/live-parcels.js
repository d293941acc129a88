import { BoundsIndex } from '../geometry/bounds-index.js'

import { toPoints } from '../geometry/shapes.js'
import { parcelBounds } from './picking.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Parcel } from './types.js' */

/**
 * What an edit did to the parcels. `before` has the changed and removed ones as they were.
 * @typedef {{ added: Parcel[], changed: Parcel[], removed: string[], before: Parcel[] }} Replat
 */

/**
 * @param {Parcel} a
 * @param {Parcel} b
 */
function isSame(a, b) {
  return (
    a.area === b.area &&
    a.station === b.station &&
    a.blockId === b.blockId &&
    a.frontageEdgeId === b.frontageEdgeId &&
    a.sideEdgeId === b.sideEdgeId &&
    a.subdivisionMode === b.subdivisionMode &&
    (a.zone === b.zone || JSON.stringify(a.zone) === JSON.stringify(b.zone)) &&
    a.basePolygon.length === b.basePolygon.length &&
    a.basePolygon.every(
      (point, i) =>
        point[0] === b.basePolygon[i][0] &&
        point[1] === b.basePolygon[i][1] &&
        a.edgeKinds[i] === b.edgeKinds[i],
    )
  )
}

/**
 * The bounds of each run of cells along a row. Cells that follow a town's outline have the whole town in their
 * one bounding box.
 * @param {import('../geometry/shapes.js').Point[]} cells
 */
function runsOf(cells) {
  /** @type {Bounds[]} */
  const runs = []
  for (const [column, row] of cells.toSorted((a, b) => a[1] - b[1] || a[0] - b[0])) {
    const last = runs.at(-1)
    if (last?.[1] === row && last[2] === column) last[2]++
    else runs.push([column, row, column + 1, row + 1])
  }
  return runs
}

/** The parcels of a `LivePlat`. One that an edit leaves as it was stays the same object. */
export class LiveParcels {
  /** @type {Map<string, Parcel>} */
  #byId = new Map()
  /** @type {BoundsIndex<Parcel>} */
  #index = new BoundsIndex()

  /** @param {string} id */
  get(id) {
    return this.#byId.get(id)
  }

  /** @param {Bounds} bounds */
  near(bounds) {
    return this.#index.find(bounds)
  }

  /** @param {Parcel[]} parcels */
  replaceAll(parcels) {
    return this.#replace(new Set(this.#byId.values()), parcels)
  }

  /**
   * Replaces the parcels that start in the given cells of the given faces; see cl_edit.
   * @param {{ cells: Float64Array, cellSize: number, faceIds: string[] }} region
   * @param {Parcel[]} parcels
   */
  replaceIn({ cells, cellSize, faceIds }, parcels) {
    const corners = toPoints(cells)
    const keys = new Set(corners.map(([column, row]) => column * 2 ** 24 + row))
    const faces = new Set(faceIds.map((id) => (id.charCodeAt(0) ? id : null)))
    const isStale = (/** @type {Parcel} */ { blockId, basePolygon }) =>
      faces.has(blockId) &&
      keys.has(Math.floor(basePolygon[0][0] / cellSize) * 2 ** 24 + Math.floor(basePolygon[0][1] / cellSize))
    /** @type {Set<Parcel>} */
    const old = new Set()
    for (const run of runsOf(corners))
      for (const parcel of this.near(/** @type {Bounds} */ (run.map((side) => side * cellSize))))
        if (isStale(parcel)) old.add(parcel)
    return this.#replace(old, parcels.filter(isStale))
  }

  /**
   * @param {Set<Parcel>} gone Those to replace; it is used up.
   * @param {Parcel[]} fresh
   */
  #replace(gone, fresh) {
    /** @type {Replat} */
    const replat = { added: [], changed: [], removed: [], before: [] }

    for (const parcel of fresh) {
      const previous = this.#byId.get(parcel.id)
      if (previous) {
        gone.delete(previous)
        if (isSame(previous, parcel)) continue
        this.#index.delete(previous, parcelBounds(previous))
        replat.before.push(previous)
      }
      replat[previous ? 'changed' : 'added'].push(parcel)
      this.#byId.set(parcel.id, parcel)
      this.#index.add(parcel, parcelBounds(parcel))
    }
    for (const parcel of gone) {
      this.#byId.delete(parcel.id)
      this.#index.delete(parcel, parcelBounds(parcel))
      replat.removed.push(parcel.id)
      replat.before.push(parcel)
    }
    return replat
  }
}
