import { show } from '../base/check.js'
import { withPlanHeap } from '../base/plan-module.js'
import { seedNumber } from '../base/seed.js'
import { copyRoadsIn, packRoads, ROAD_CLASSES, ROAD_RECORD_LENGTH } from '../geometry/roads.js'

/** @import { PackedRoads, Road } from '../geometry/roads.js' */
/** @import { PlatRoad } from './types.js' */

/** The bytes of one id in a column of ids. It is the size of cl_id in csrc/plat/ids.h. */
const ID_LENGTH = 12

const decoder = /* @__PURE__ */ new TextDecoder()

/**
 * The ids in a column such as `parcelIds` of `subdivideBuffers`, as strings.
 * @param {Uint8Array} column
 * @returns {string[]}
 */
export function readIds(column) {
  const text = decoder.decode(column)
  const ids = new Array(column.length / ID_LENGTH)
  for (let i = 0; i < ids.length; i++) ids[i] = text.slice(ID_LENGTH * i, ID_LENGTH * (i + 1))
  return ids
}

/**
 * Each road's own id, or else one from its geometry, with a suffix if that is taken.
 * @param {readonly Road[]} roads
 * @param {PackedRoads} packed
 * @param {(id: string) => boolean} isTaken
 */
function idsOf(roads, packed, isTaken) {
  const used = new Set()
  for (const { id } of roads) {
    if (used.has(id)) throw new RangeError(`road ${show(id)}: that id is used twice`)
    if (id !== undefined) used.add(id)
  }
  const hashes =
    used.size < roads.length
      ? withPlanHeap((heap) => readIds(heap.table('cl_name_roads', copyRoadsIn(heap, packed)).ids))
      : []
  /** @type {Map<string, number>} */
  const copies = new Map()
  return roads.map((road, i) => {
    if (road.id !== undefined) return road.id
    let count = copies.get(hashes[i]) ?? 0
    let id
    do id = ++count > 1 ? `${hashes[i]}.${count}` : hashes[i]
    while (used.has(id) || isTaken(id))
    copies.set(hashes[i], count)
    return id
  })
}

/**
 * Checked roads with their ids, and the hashes of those that seed and order them in the C.
 * @typedef {{ packed: PackedRoads, ids: string[], keys: Float64Array }} Network
 */

/**
 * @param {readonly Road[]} roads
 * @param {(id: string) => boolean} [isTaken] Ids that roads without one must not be given.
 * @returns {Network}
 */
export function networkOf(roads, isTaken = () => false) {
  const packed = packRoads(roads)
  const ids = idsOf(roads, packed, isTaken)
  const keys = new Float64Array(ids.length)
  for (let i = 0; i < ids.length; i++) keys[i] = seedNumber(ids[i])
  return { packed, ids, keys }
}

/**
 * Copies of roads with their ids and defaults filled in.
 * @param {readonly Road[]} roads
 * @param {Network} network
 * @returns {PlatRoad[]}
 */
export function completeRoads(roads, { packed: { records }, ids }) {
  return roads.map((road, i) => {
    const at = ROAD_RECORD_LENGTH * i
    /** @type {PlatRoad} */
    const copy = {
      id: ids[i],
      points: road.points.map((point) => [point[0] + 0, point[1] + 0]),
      class: ROAD_CLASSES[records[at + 2]],
      level: records[at + 3] + 0,
    }
    if (road.bundle) copy.bundle = road.bundle.map(({ kind, width }) => ({ kind, width }))
    else copy.width = records[at + 1]
    if (road.bulges) copy.bulges = road.bulges.map((bulge) => bulge + 0)
    if (road.properties) copy.properties = road.properties
    return copy
  })
}
