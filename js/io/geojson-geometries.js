import { halveArc } from './arc.js'
import { fastToDegrees, mappings, REACH, unwrap } from './georeference.js'

/** @import { Geometry, Position } from 'geojson' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { PlatRoad } from '../plat/types.js' */
/** @import { Georeference } from './georeference.js' */

/** How far, in centimetres, chords may stray from an arc. */
const ARC_TOLERANCE = 2
/** GeoJSON's edges are straight in degrees. One of this length strays under 1 cm up to 70° of latitude. */
const LONGEST_EDGE = 40_000
/** Positions are rounded to about 0.01 mm, which keeps the narrowest necks of land open. */
const STEPS_PER_DEGREE = 1e10
const STEPS_PER_METRE = 1e5

/** Turns the city's points into GeoJSON geometry. */
export class Geometries {
  #toFile
  #steps
  #reach
  #mayWrap
  /** What is added to the longitudes of the geometry in hand, to bring its first within ±180°. */
  #turn = 0

  /** @param {Georeference} georeference */
  constructor(georeference) {
    const isLocal = georeference === 'local'
    this.#toFile = isLocal ? mappings('local', 'local').toFile : fastToDegrees(georeference)
    this.#steps = isLocal ? STEPS_PER_METRE : STEPS_PER_DEGREE
    this.#reach = isLocal ? Infinity : REACH
    // Even at the highest latitude, the plane reaches less than a quarter of the way round.
    this.#mayWrap = !isLocal && Math.abs(georeference.longitude) > 90
  }

  /** @param {Point} first */
  #begin(first) {
    if (this.#reach === Infinity) return
    if (!(Math.abs(first[0]) <= this.#reach && Math.abs(first[1]) <= this.#reach))
      throw new RangeError(
        `the plat reaches ${first.join(', ')} cm, over ${REACH / 1e5} km from its origin; ` +
          'give `georeference` as "local" to write plain metres',
      )
    if (!this.#mayWrap) return
    const longitude = this.#toFile(first[0], first[1])[0]
    this.#turn = unwrap(longitude) - longitude
  }

  /**
   * @param {number} x
   * @param {number} z
   */
  #position(x, z) {
    const position = this.#toFile(x, z)
    position[0] = Math.floor((position[0] + this.#turn) * this.#steps + 0.5) / this.#steps
    position[1] = Math.floor(position[1] * this.#steps + 0.5) / this.#steps
    return position
  }

  /**
   * Whether one edge can stand for a span.
   * @param {Point} from
   * @param {Point} to
   * @param {number} bulge
   */
  #isOneEdge(from, to, bulge) {
    const dx = to[0] - from[0]
    const dz = to[1] - from[1]
    const chord = Math.sqrt(dx * dx + dz * dz)
    return !((chord > LONGEST_EDGE && this.#reach < Infinity) || chord * Math.abs(bulge) > 2 * ARC_TOLERANCE)
  }

  /**
   * Adds the positions after `from`, up to and with `to`, from the index `at` on. Returns the next index.
   * @param {Position[]} line
   * @param {number} at
   * @param {Point} from
   * @param {Point} to
   * @param {number} bulge
   * @returns {number}
   */
  #span(line, at, from, to, bulge) {
    if (this.#isOneEdge(from, to, bulge)) {
      line[at] = this.#position(to[0], to[1])
      return at + 1
    }
    const { middle, half } = halveArc(from, to, bulge)
    return this.#span(line, this.#span(line, at, from, middle, half), middle, to, half)
  }

  /** @param {Point[]} ring */
  #ring(ring) {
    // An array that has grown keeps spare room, which would be most of a small ring's memory.
    const line = new Array(ring.length + 1)
    line[0] = this.#position(ring[0][0], ring[0][1])
    for (let i = 1, at = 1; i <= ring.length; i++)
      at = this.#span(line, at, ring[i - 1], ring[i % ring.length], 0)
    return line
  }

  /**
   * @param {Point[]} polygon
   * @param {Point[][]} [holes]
   * @returns {Geometry}
   */
  polygon(polygon, holes) {
    this.#begin(polygon[0])
    const coordinates = [this.#ring(polygon)]
    if (holes) for (const hole of holes) coordinates.push(this.#ring(hole))
    return { type: 'Polygon', coordinates }
  }

  /**
   * A road of no length is a point, since GIS programs call such a line invalid.
   * @param {PlatRoad} road
   * @returns {Geometry}
   */
  road({ points, bulges }) {
    this.#begin(points[0])
    const first = this.#position(points[0][0], points[0][1])
    const line = [first]
    for (let i = 1; i < points.length; i++)
      this.#span(line, line.length, points[i - 1], points[i], bulges?.[i - 1] ?? 0)
    const hasLength = line.some((position) => position[0] !== first[0] || position[1] !== first[1])
    return hasLength ? { type: 'LineString', coordinates: line } : { type: 'Point', coordinates: first }
  }

  /**
   * @param {Point} point
   * @returns {Geometry}
   */
  point(point) {
    this.#begin(point)
    return { type: 'Point', coordinates: this.#position(point[0], point[1]) }
  }
}
