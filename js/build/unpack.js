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

const NUMBERS_LENGTH = 8
const COUNTS_LENGTH = 7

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
 * @template {Site} T
 * @param {DevelopedColumns} columns
 * @param {readonly T[]} parcels
 * @param {readonly ResolvedRules[]} rulesByParcel
 * @returns {(T & Development)[]}
 */
export function unpackParcels({ numbers, counts, points }, parcels, rulesByParcel) {
  const reader = new RingReader(points)
  return parcels.map((parcel, i) => {
    const rules = rulesByParcel[i]
    const n = NUMBERS_LENGTH * i
    const c = COUNTS_LENGTH * i
    const floors = numbers[n + 5]
    const required = numbers[n + 7]
    const developed = /** @type {T & Development} */ (Object.assign({}, parcel))
    developed.rules = rules
    developed.envelope = reader.ring(counts[c])
    developed.setbackScale = numbers[n]
    developed.frame = { origin: [numbers[n + 1], numbers[n + 2]], axis: [numbers[n + 3], numbers[n + 4]] }
    developed.building = floors
      ? {
          footprint: reader.ring(counts[c + 1]),
          floors,
          height: floors * rules.floorHeight,
          floorArea: numbers[n + 6],
        }
      : null
    developed.parking = required
      ? {
          polygon: reader.ring(counts[c + 2]),
          driveway: reader.ring(counts[c + 3]),
          aisles: reader.rectangles(counts[c + 4]),
          stalls: reader.rectangles(counts[c + 5]),
          required,
        }
      : null
    developed.violations = violationsOf(rules, counts[c + 6] > 0, numbers[n], developed.parking)
    return developed
  })
}
