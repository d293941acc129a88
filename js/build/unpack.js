// The columns of cl_develop in csrc/build/develop.c, as developed parcels.

import { toPoints } from '../geometry/shapes.js'

/** @import { Point } from '../geometry/shapes.js' */
/** @import { ResolvedRules } from '../zoning/rules.js' */
/** @import { Development, Parking, Site, Violation } from './types.js' */

/**
 * @typedef {object} DevelopedColumns
 * @property {Float64Array} numbers A `site_numbers` for each parcel.
 * @property {Uint32Array} counts A `site_counts` for each parcel.
 * @property {Float64Array} points Of all the rings in turn.
 * @property {Uint32Array} fault Empty, or a parcel's index and its `cl_lot_fault`.
 */

/** Where each field of `site_numbers` and of `site_counts` is. */
const NUMBER = { scale: 0, origin: 1, axis: 3, floors: 5, floorArea: 6, requiredStalls: 7, length: 8 }
const COUNT = {
  envelope: 0,
  footprint: 1,
  parking: 2,
  driveway: 3,
  aisles: 4,
  stalls: 5,
  hasRoom: 6,
  length: 7,
}

/** Hands out rings in the order that the C wrote them. */
class RingReader {
  #points
  #at = 0

  /** @param {Float64Array} points */
  constructor(points) {
    this.#points = points
  }

  /**
   * @param {number} count
   * @returns {Point[]}
   */
  ring(count) {
    const points = this.#points
    const at = this.#at
    this.#at += 2 * count
    // Most rings have four points, and one literal is much cheaper to make and to collect than five.
    if (count === 4)
      return [
        [points[at], points[at + 1]],
        [points[at + 2], points[at + 3]],
        [points[at + 4], points[at + 5]],
        [points[at + 6], points[at + 7]],
      ]
    return toPoints(points, at / 2, at / 2 + count)
  }

  /** @param {number} count */
  rectangles(count) {
    const rings = new Array(count)
    for (let i = 0; i < count; i++) rings[i] = this.ring(4)
    return rings
  }
}

/**
 * @param {ResolvedRules} rules
 * @param {boolean} hasRoom
 * @param {number} scale
 * @param {Parking | null} parking
 */
function violationsOf(rules, hasRoom, scale, parking) {
  /** @type {Violation[]} */
  const violations = []
  if (!hasRoom && rules.maxLotCoverage > 0)
    violations.push({
      rule: 'lotSize',
      message: 'the lot has no room for a 3 m square, even without setbacks',
    })
  if (scale < 1) {
    const percent = scale >= 0.01 ? Math.floor(100 * scale) : 'under 1'
    violations.push({
      rule: 'setbacks',
      message: `the setbacks leave no room to build, and were scaled to ${percent}%`,
    })
  }
  if (parking && parking.stalls.length < parking.required)
    violations.push({
      rule: 'parkingMinimum',
      message: `there is room for ${parking.stalls.length} of the ${parking.required} stalls required`,
    })
  return violations
}

/**
 * @param {RingReader} reader
 * @param {Uint32Array} counts
 * @param {number} at Where the parcel's counts start.
 * @param {number} required
 * @returns {Parking}
 */
function readParking(reader, counts, at, required) {
  return {
    polygon: reader.ring(counts[at + COUNT.parking]),
    driveway: reader.ring(counts[at + COUNT.driveway]),
    aisles: reader.rectangles(counts[at + COUNT.aisles]),
    stalls: reader.rectangles(counts[at + COUNT.stalls]),
    required,
  }
}

/** How many keys every parcel of `subdivide` has. */
const USUAL_KEYS = 8

/**
 * Gives `developed` the keys of `parcel` that are not usual, and takes away the usual ones that it lacks.
 * @param {Record<string, unknown>} parcel
 * @param {Record<string, unknown>} developed
 */
function matchKeys(parcel, developed) {
  const { area, frontageEdgeId, blockId, station, subdivisionMode, sideEdgeId, zone } = parcel
  if (sideEdgeId !== undefined) developed.sideEdgeId = sideEdgeId
  if (zone !== undefined) developed.zone = zone
  if (
    area === undefined ||
    frontageEdgeId === undefined ||
    blockId === undefined ||
    station === undefined ||
    subdivisionMode === undefined
  ) {
    for (const key in developed) if (developed[key] === undefined) delete developed[key]
  } else {
    let others = -USUAL_KEYS - Number(sideEdgeId !== undefined) - Number(zone !== undefined)
    for (const _ in parcel) others++
    if (!others) return
  }
  for (const key in parcel) if (!(key in developed)) developed[key] = parcel[key]
}

/**
 * @template {Site} T
 * @param {DevelopedColumns} columns
 * @param {readonly T[]} parcels
 * @param {readonly ResolvedRules[]} rulesByParcel
 * @returns {(T & Development)[]}
 */
export function unpackParcels({ numbers, counts, points }, parcels, rulesByParcel) {
  const reader = new RingReader(points)
  const results = new Array(parcels.length)
  for (let i = 0, n = 0, c = 0; i < parcels.length; i++, n += NUMBER.length, c += COUNT.length) {
    const rules = rulesByParcel[i]
    const setbackScale = numbers[n + NUMBER.scale]
    const floors = numbers[n + NUMBER.floors] | 0
    const required = numbers[n + NUMBER.requiredStalls]
    const envelope = reader.ring(counts[c + COUNT.envelope])
    const building = floors
      ? {
          footprint: reader.ring(counts[c + COUNT.footprint]),
          floors,
          height: floors * rules.floorHeight,
          floorArea: numbers[n + NUMBER.floorArea],
        }
      : null
    const parking = required ? readParking(reader, counts, c, required) : null
    const parcel = parcels[i]
    // The usual keys are named one by one, since spreading a parcel takes longer than all of its geometry.
    results[i] = {
      id: parcel.id,
      basePolygon: parcel.basePolygon,
      area: parcel.area,
      frontageEdgeId: parcel.frontageEdgeId,
      blockId: parcel.blockId,
      edgeKinds: parcel.edgeKinds,
      station: parcel.station,
      subdivisionMode: parcel.subdivisionMode,
      rules,
      envelope,
      setbackScale,
      frame: {
        origin: [numbers[n + NUMBER.origin], numbers[n + NUMBER.origin + 1]],
        axis: [numbers[n + NUMBER.axis], numbers[n + NUMBER.axis + 1]],
      },
      building,
      parking,
      violations: violationsOf(rules, counts[c + COUNT.hasRoom] > 0, setbackScale, parking),
    }
    matchKeys(parcel, results[i])
  }
  return results
}
