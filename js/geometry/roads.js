import { checkChoice, checkInteger, checkKeys, checkNumber, refuse, show } from '../base/check.js'
import { checkPoint, isPoint } from './shapes.js'

/** @import { Point } from './shapes.js' */

/** @typedef {'local' | 'arterial' | 'freeway'} RoadClass */
/** @typedef {{ kind: 'sidewalk' | 'verge' | 'parking' | 'bike' | 'lane' | 'median' | 'rail', width: number }} Strip */

/**
 * @typedef {object} Road
 * @property {string} [id] By default a hash of its geometry; copies get a suffix.
 * @property {Point[]} points
 * @property {number[]} [bulges] One for each span: tan(sweep / 4), positive turning left. Absent means straight.
 * @property {RoadClass} [class] Default `'local'`.
 * @property {number} [width] Kerb to kerb. Default 1200, 2400 or 3600, by class.
 * @property {Strip[]} [bundle] The cross-section, left to right, instead of `width`.
 * @property {number} [level] 0 on the ground, above 0 a bridge, below 0 a tunnel.
 * @property {Record<string, any>} [properties] Your own data, carried through.
 */

/** @type {readonly RoadClass[]} In the order of cl_road_class in csrc/geometry/roads.h. */
export const ROAD_CLASSES = ['local', 'arterial', 'freeway']
const STRIP_KINDS = ['sidewalk', 'verge', 'parking', 'bike', 'lane', 'median', 'rail']
export const CLASS_WIDTHS = [1200, 2400, 3600]
export const NARROWEST = 10
export const WIDEST = 50_000
const LARGEST_BULGE = 1e4
export const ROAD_KEYS = ['id', 'points', 'bulges', 'class', 'width', 'bundle', 'level', 'properties']

/**
 * Checked roads as the C reads them.
 * @typedef {object} PackedRoads
 * @property {Float64Array} points x,z pairs of all the roads.
 * @property {Float64Array} bulges For the span that starts at each point.
 * @property {Float64Array} records For each road: the end of its points, its width, class and level.
 */

export const ROAD_RECORD_LENGTH = 4

/** @param {Road} road */
function checkedWidth({ width, bundle }, classIndex = 0) {
  if (bundle === undefined)
    return width === undefined ? CLASS_WIDTHS[classIndex] : checkNumber('width', width, NARROWEST, WIDEST)
  if (width !== undefined) throw new TypeError('give width or bundle, not both')
  if (!Array.isArray(bundle)) refuse('bundle', bundle, 'an array of { kind, width }')
  let sum = 0
  for (const [i, strip] of bundle.entries()) {
    checkKeys(`bundle[${i}]`, strip, ['kind', 'width'])
    checkChoice(`bundle[${i}].kind`, strip.kind, STRIP_KINDS)
    sum += checkNumber(`bundle[${i}].width`, strip.width, 0, WIDEST)
  }
  return checkNumber('the width of the bundle', sum, NARROWEST, WIDEST)
}

/**
 * @param {Road} road
 * @param {number} index
 * @param {number} start The number of the road's first point.
 * @param {PackedRoads} packed
 * @returns {number} The number of the next road's first point.
 */
function packRoad(road, index, start, packed) {
  checkKeys('a road', road, ROAD_KEYS)
  const { id, points, bulges, properties } = road
  if (id !== undefined && typeof id !== 'string') refuse('id', id, 'a string')
  if (properties !== undefined && typeof properties !== 'object')
    refuse('properties', properties, 'an object')
  if (!Array.isArray(points) || points.length < 2) refuse('points', points, 'an array of at least 2 points')
  for (let i = 0; i < points.length; i++) {
    const point = isPoint(points[i]) ? points[i] : checkPoint(`points[${i}]`, points[i])
    packed.points[2 * (start + i)] = point[0]
    packed.points[2 * (start + i) + 1] = point[1]
  }
  if (bulges !== undefined) {
    if (!Array.isArray(bulges) || bulges.length !== points.length - 1)
      refuse('bulges', bulges, `an array with a number for each of the ${points.length - 1} spans`)
    for (let i = 0; i < bulges.length; i++)
      packed.bulges[start + i] = checkNumber('each of bulges', bulges[i], -LARGEST_BULGE, LARGEST_BULGE)
  }
  const classIndex = road.class === undefined ? 0 : checkChoice('class', road.class, ROAD_CLASSES)
  const at = ROAD_RECORD_LENGTH * index
  packed.records[at] = start + points.length
  packed.records[at + 1] = checkedWidth(road, classIndex)
  packed.records[at + 2] = classIndex
  packed.records[at + 3] = road.level === undefined ? 0 : checkInteger('level', road.level, -100, 100)
  return start + points.length
}

/**
 * Checks roads, and lays them out for `cl_roads_from`. An error names the road.
 * @param {readonly Road[]} roads
 * @param {string} [name] What an error calls the road, in place of its id or index.
 * @returns {PackedRoads}
 */
export function packRoads(roads, name) {
  if (!Array.isArray(roads)) refuse('roads', roads, 'an array')
  let pointCount = 0
  for (const road of roads) if (Array.isArray(road?.points)) pointCount += road.points.length
  const packed = {
    points: new Float64Array(2 * pointCount),
    bulges: new Float64Array(pointCount),
    records: new Float64Array(ROAD_RECORD_LENGTH * roads.length),
  }
  let index = 0
  try {
    for (let start = 0; index < roads.length; index++) start = packRoad(roads[index], index, start, packed)
  } catch (error) {
    const id = roads[index]?.id
    const Kind = error instanceof RangeError ? RangeError : TypeError
    const which = name ?? `road ${typeof id === 'string' ? show(id) : index}`
    throw new Kind(`${which}: ${/** @type {Error} */ (error).message}`)
  }
  return packed
}

/**
 * Copies roads into a heap, and returns a pointer to their `cl_roads`.
 * @param {import('../base/heap.js').Heap} heap
 * @param {PackedRoads} packed
 */
export function copyRoadsIn(heap, { points, bulges, records }) {
  return heap.call('cl_roads_from', points, bulges, records, records.length / ROAD_RECORD_LENGTH)
}
