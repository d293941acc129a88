// Parcels and their rules, checked and laid out for cl_develop in csrc/build/develop.h.

import { checkChoice, refuse, show } from '../base/check.js'
import { seedNumber } from '../base/seed.js'
import { checkPoint, isPoint } from '../geometry/shapes.js'
import { EDGE_KINDS } from '../plat/buffers.js'

/** @import { Heap } from '../base/heap.js' */
/** @import { ResolvedRules } from '../zoning/rules.js' */
/** @import { Site } from './types.js' */

const MOST_CORNERS = 5000

/**
 * What an error calls a parcel.
 * @param {{ id?: unknown } | undefined} parcel
 */
export const parcelName = (parcel) =>
  typeof parcel?.id === 'string' ? `parcel ${show(parcel.id)}` : 'a parcel'

/**
 * Checks all of a parcel but its points and their kinds, and returns how many points it has.
 * @param {Site} parcel
 */
export function checkSite(parcel) {
  if (typeof parcel !== 'object' || !parcel) refuse('a parcel', parcel, '{ id, basePolygon, edgeKinds }')
  const { id, basePolygon, edgeKinds } = parcel
  if (typeof id !== 'string') refuse("a parcel's id", id, 'a string')
  if (!Array.isArray(basePolygon) || basePolygon.length < 3 || basePolygon.length > MOST_CORNERS)
    refuse(`${parcelName(parcel)}: basePolygon`, basePolygon, `an array of 3 to ${MOST_CORNERS} points`)
  if (!Array.isArray(edgeKinds) || edgeKinds.length !== basePolygon.length)
    refuse(
      `${parcelName(parcel)}: edgeKinds`,
      edgeKinds,
      `an array with a kind for each of the ${basePolygon.length} edges`,
    )
  return basePolygon.length
}

/**
 * @param {Site} parcel
 * @param {number} start
 * @param {Float64Array} points
 * @param {Uint8Array} kinds
 */
function packOutline(parcel, start, points, kinds) {
  const { basePolygon, edgeKinds } = parcel
  for (let i = 0; i < basePolygon.length; i++) {
    const point = basePolygon[i]
    if (!isPoint(point)) checkPoint(`${parcelName(parcel)}: basePolygon[${i}]`, point)
    points[2 * (start + i)] = point[0]
    points[2 * (start + i) + 1] = point[1]
    // A loop, since `indexOf` would be a call out of optimised code for each edge.
    let kind = 0
    while (kind < EDGE_KINDS.length && EDGE_KINDS[kind] !== edgeKinds[i]) kind++
    if (kind === EDGE_KINDS.length)
      checkChoice(`${parcelName(parcel)}: edgeKinds[${i}]`, edgeKinds[i], EDGE_KINDS)
    kinds[start + i] = kind
  }
  return start + basePolygon.length
}

/**
 * The fields of cl_rules in csrc/build/site.h.
 * @param {ResolvedRules} rules
 */
const rulesRecord = (rules) => [
  rules.setbacks.front,
  rules.setbacks.side,
  rules.setbacks.rear,
  rules.maxLotCoverage,
  rules.minFloors ?? 0,
  rules.maxFloors,
  rules.maxFloorAreaRatio ?? Infinity,
  rules.parkingMinimum,
  rules.parkingMaximum ?? Infinity,
]

/**
 * Writes parcels straight into a heap, and returns the arguments of `cl_develop`.
 * @param {Heap} heap
 * @param {readonly Site[]} parcels Each one passed by `checkSite`.
 * @param {number} pointCount
 * @param {readonly ResolvedRules[]} rulesByParcel
 */
export function packParcels(heap, parcels, pointCount, rulesByParcel) {
  const count = parcels.length
  const pointers = [16 * pointCount, pointCount, 4 * count, 8 * count, 4 * count].map((bytes) =>
    heap.alloc(bytes),
  )
  const { buffer } = heap
  const points = new Float64Array(buffer, pointers[0], 2 * pointCount)
  const kinds = new Uint8Array(buffer, pointers[1], pointCount)
  const ends = new Uint32Array(buffer, pointers[2], count)
  const seeds = new Float64Array(buffer, pointers[3], count)
  const ruleIndices = new Uint32Array(buffer, pointers[4], count)
  /** @type {Map<ResolvedRules, number>} */
  const indexOf = new Map()
  for (let i = 0, end = 0, index = 0; i < count; i++) {
    ends[i] = end = packOutline(parcels[i], end, points, kinds)
    seeds[i] = seedNumber(parcels[i].id)
    const rules = rulesByParcel[i]
    if (i === 0 || rules !== rulesByParcel[i - 1]) {
      index = indexOf.get(rules) ?? indexOf.size
      indexOf.set(rules, index)
    }
    ruleIndices[i] = index
  }
  /** @type {number[]} */
  const records = []
  for (const rules of indexOf.keys()) records.push(...rulesRecord(rules))
  return [...pointers, count, new Float64Array(records)]
}
