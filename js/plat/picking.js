import { withPlanHeap } from '../base/plan-module.js'
import { copyAreasIn, packAreas } from '../geometry/areas.js'
import { BoundsIndex } from '../geometry/bounds-index.js'
import { boundsAround, emptyBounds, growBounds } from '../geometry/bounds.js'
import { checkPoint, toPoints } from '../geometry/shapes.js'
import { checkPlat } from './check-plat.js'

/** @import { Area, Point } from '../geometry/shapes.js' */
/** @import { Parcel, Plat } from './types.js' */

/** Enough that a point on a parcel's outline is not missed by rounding. */
const PICKING_MARGIN = 1

/** @param {Parcel} parcel */
export const parcelBounds = (parcel) => growBounds(emptyBounds(), parcel.basePolygon)

/** @param {Parcel[]} parcels */
function packOutlines(parcels) {
  const ends = new Uint32Array(parcels.length)
  let count = 0
  for (let i = 0; i < parcels.length; i++) ends[i] = count += parcels[i].basePolygon.length
  const points = new Float64Array(2 * count)
  count = 0
  for (const { basePolygon } of parcels)
    for (const point of basePolygon) {
      points[count++] = point[0]
      points[count++] = point[1]
    }
  return [points, ends, parcels.length]
}

/**
 * @template {Parcel} T
 * @param {Point} point
 * @param {(bounds: import('../geometry/bounds.js').Bounds) => T[]} near
 * @returns {T | undefined}
 */
export function pickParcel(point, near) {
  checkPoint('point', point)
  const candidates = near(boundsAround(point, PICKING_MARGIN))
  if (!candidates.length) return undefined
  return candidates[withPlanHeap((heap) => heap.call('cl_polygon_at', ...packOutlines(candidates), ...point))]
}

/** @type {WeakMap<Parcel[], { indexed: Parcel[], index: BoundsIndex<number> }>} */
const indexes = /* @__PURE__ */ new WeakMap()

/**
 * The parcels whose bounds meet these, in the plat's order. The index is built on first use, and again if the
 * array turns out to have been sorted or changed since.
 * @template {Parcel} T
 * @param {T[]} parcels
 * @param {import('../geometry/bounds.js').Bounds} bounds
 * @returns {T[]}
 */
function parcelsNear(parcels, bounds) {
  const known = indexes.get(parcels)
  if (known?.indexed.length === parcels.length) {
    const found = known.index.find(bounds).sort((a, b) => a - b)
    if (found.every((i) => parcels[i] === known.indexed[i])) return found.map((i) => parcels[i])
  }
  /** @type {BoundsIndex<number>} */
  const index = new BoundsIndex()
  for (let i = 0; i < parcels.length; i++) index.add(i, parcelBounds(parcels[i]))
  indexes.set(parcels, { indexed: [...parcels], index })
  return parcelsNear(parcels, bounds)
}

/**
 * The parcel at a point, if there is one.
 * @template {Plat} P
 * @param {P} plat
 * @param {Point} point
 * @returns {P['parcels'][number] | undefined}
 */
export function parcelAt(plat, point) {
  checkPlat(plat)
  return pickParcel(point, (bounds) => parcelsNear(plat.parcels, bounds))
}

/**
 * The parcels that share ground with an area, in the plat's order.
 * @template {Plat} P
 * @param {P} plat
 * @param {Area} area
 * @returns {P['parcels'][number][]}
 */
export function parcelsIn(plat, area) {
  checkPlat(plat)
  const packed = packAreas([area], () => 'area')
  const candidates = parcelsNear(plat.parcels, growBounds(emptyBounds(), toPoints(packed.points)))
  return withPlanHeap((heap) => {
    /** @type {{ found: Uint32Array }} */
    const { found } = heap.table('cl_polygons_in', ...packOutlines(candidates), copyAreasIn(heap, packed))
    return Array.from(found, (i) => candidates[i])
  })
}
