import { halveArc } from './plat.js'
import { short } from './svg-frame.js'

/** @import { Point } from '../geometry/shapes.js' */
/** @import { Frame } from './svg-frame.js' */

/** Coordinates are rounded to whole centimetres, or finer where that would move them this many pixels. */
const ROUNDING_PIXELS = 0.1

/** Writes path data in a frame's user units. */
export class Pen {
  #west
  #north
  #steps

  /** @param {Frame} frame */
  constructor({ bounds, pixel }) {
    this.#west = bounds[0]
    this.#north = bounds[3]
    this.#steps = pixel * ROUNDING_PIXELS >= 0.5 ? 1 : 1000
  }

  /** @param {Point} point */
  #at(point) {
    const x = Math.round((point[0] - this.#west) * this.#steps) / this.#steps
    const y = Math.round((this.#north - point[1]) * this.#steps) / this.#steps
    return `${x} ${y}`
  }

  /** @param {readonly Point[]} points */
  ring(points) {
    let path = `M${this.#at(points[0])}`
    for (let i = 1; i < points.length; i++) path += ` ${this.#at(points[i])}`
    return `${path}Z`
  }

  /** @param {readonly (readonly Point[])[]} rings */
  rings(rings) {
    let path = ''
    for (const ring of rings) path += this.ring(ring)
    return path
  }

  /**
   * @param {readonly Point[]} points
   * @param {readonly number[]} [bulges]
   */
  spline(points, bulges) {
    let path = `M${this.#at(points[0])}`
    for (let i = 1; i < points.length; i++) path += this.#span(points[i - 1], points[i], bulges?.[i - 1] ?? 0)
    return path
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {number} bulge
   * @returns {string}
   */
  #span(from, to, bulge) {
    const dx = to[0] - from[0]
    const dz = to[1] - from[1]
    const chord = Math.sqrt(dx * dx + dz * dz)
    const size = Math.abs(bulge)
    if (chord * size * this.#steps < 1) return `L${this.#at(to)}`
    // A viewer finds an arc's centre from its rounded ends, which is only stable well short of a half circle.
    if (size > 0.5) {
      const { middle, half } = halveArc(from, to, bulge)
      return this.#span(from, middle, half) + this.#span(middle, to, half)
    }
    const radius = short((chord * (1 + bulge * bulge)) / (4 * size))
    return `A${radius} ${radius} 0 0 ${bulge > 0 ? 0 : 1} ${this.#at(to)}`
  }
}
