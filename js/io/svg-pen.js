import { halveArc } from './arc.js'
import { escapeText, short } from './svg-frame.js'

/** @import { Point } from '../geometry/shapes.js' */
/** @import { Frame } from './svg-frame.js' */

/** Coordinates are whole centimetres, unless a pixel is smaller than this many. */
const FINEST_PIXEL = 5
const FINE_STEPS = 1000
/** Room for a command and a pair of whole numbers. */
const LONGEST_PAIR = 24
const [SPACE, MINUS, ZERO, LAST_ASCII] = [32, 45, 48, 126]
/** What needs no escaping. */
const PLAIN = /^[\w #/:.-]*$/

/**
 * Writes a drawing, in a frame's user units. It fills bytes, since joining a city's millions of small strings
 * takes several times as long.
 */
export class Pen {
  #west
  #north
  #steps
  #bytes = new Uint8Array(1 << 16)
  #length = 0

  /** @param {Frame} frame */
  constructor({ bounds, pixel, opening }) {
    this.#west = bounds[0]
    this.#north = bounds[3]
    this.#steps = pixel < FINEST_PIXEL ? FINE_STEPS : 1
    this.markup(opening)
  }

  /** @param {number} count */
  #reserve(count) {
    if (this.#length + count > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.#length + count))
      larger.set(this.#bytes.subarray(0, this.#length))
      this.#bytes = larger
    }
    return this.#bytes
  }

  /** @param {string} text Written as it is. */
  markup(text) {
    const bytes = this.#reserve(3 * text.length)
    let at = this.#length
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i)
      if (code > LAST_ASCII) {
        at += new TextEncoder().encodeInto(text.slice(i), bytes.subarray(at)).written
        break
      }
      bytes[at++] = code
    }
    this.#length = at
    return this
  }

  /** @param {string} text A user's, which stays text. */
  text(text) {
    return this.markup(PLAIN.test(text) ? text : escapeText(text))
  }

  /** @param {number} value A 32-bit integer, for which there is room. */
  #integer(value) {
    const bytes = this.#bytes
    if (value < 0) bytes[this.#length++] = MINUS
    let rest = Math.abs(value) | 0
    let at = this.#length + 1
    for (let limit = 10; rest >= limit; limit *= 10) at++
    this.#length = at
    do {
      const tens = (rest / 10) | 0
      bytes[--at] = ZERO + rest - 10 * tens
      rest = tens
    } while (rest)
  }

  /**
   * @param {string} command One character.
   * @param {Point} point
   */
  #to(command, point) {
    const x = Math.floor((point[0] - this.#west) * this.#steps + 0.5)
    const y = Math.floor((this.#north - point[1]) * this.#steps + 0.5)
    if (this.#steps > 1 || !(Math.abs(x) + Math.abs(y) < 2 ** 31)) {
      this.markup(`${command}${x / this.#steps} ${y / this.#steps}`)
      return
    }
    const bytes = this.#reserve(LONGEST_PAIR)
    bytes[this.#length++] = command.charCodeAt(0)
    this.#integer(x | 0)
    bytes[this.#length++] = SPACE
    this.#integer(y | 0)
  }

  /** @param {readonly Point[]} points */
  ring(points) {
    for (let i = 0; i < points.length; i++) this.#to(i ? ' ' : 'M', points[i])
    return this.markup('Z')
  }

  /** @param {readonly (readonly Point[])[]} rings */
  rings(rings) {
    for (const ring of rings) this.ring(ring)
    return this
  }

  /**
   * @param {readonly Point[]} points
   * @param {readonly number[]} [bulges]
   */
  spline(points, bulges) {
    this.#to('M', points[0])
    for (let i = 1; i < points.length; i++) this.#span(points[i - 1], points[i], bulges?.[i - 1] ?? 0)
    return this
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {number} bulge
   */
  #span(from, to, bulge) {
    const dx = to[0] - from[0]
    const dz = to[1] - from[1]
    const chord = Math.sqrt(dx * dx + dz * dz)
    const size = Math.abs(bulge)
    if (chord * size * this.#steps < 1) this.#to('L', to)
    else if (size > 0.5) {
      // A viewer finds an arc's centre from its rounded ends, which is only stable well short of a half circle.
      const { middle, half } = halveArc(from, to, bulge)
      this.#span(from, middle, half)
      this.#span(middle, to, half)
    } else {
      const radius = short((chord * (1 + bulge * bulge)) / (4 * size))
      this.markup(`A${radius} ${radius} 0 0 ${bulge > 0 ? 0 : 1}`).#to(' ', to)
    }
  }

  finish() {
    this.markup('</svg>\n')
    return new TextDecoder().decode(this.#bytes.subarray(0, this.#length))
  }
}
