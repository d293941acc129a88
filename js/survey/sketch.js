import { checkBoolean, checkKeys, refuse, show } from '../base/check.js'
import { checkFitOptions, FIT_KEYS, fitArcSpline } from '../geometry/fit.js'
import { packRoads, ROAD_KEYS } from '../geometry/roads.js'
import { flattenPoints } from '../geometry/shapes.js'
import { frozenData } from './data.js'

/** @import { Road } from '../geometry/roads.js' */

/**
 * @typedef {object} Drawing
 * @property {import('../geometry/shapes.js').Point[]} stroke
 * @property {boolean} [curved] Whether lines and arcs are fitted to the stroke. By default it is kept as it is.
 */

/** @typedef {Omit<Road, 'points' | 'bulges'> & Drawing & import('../geometry/fit.js').FitOptions} Sketch A road as drawn. */

const EXACT_KEYS = ['points', 'bulges']
const DRAWN_KEYS = ['stroke', 'curved', ...FIT_KEYS]
const SKETCH_KEYS = /* @__PURE__ */ DRAWN_KEYS.concat(ROAD_KEYS)

/**
 * A sketch as a road with its stroke for points, and what says how to fit it.
 * @param {Sketch} sketch
 */
function splitSketch({ stroke, curved = false, tolerance, minRadius, ...rest }) {
  return { road: { ...rest, points: stroke }, curved, fit: { tolerance, minRadius } }
}

/**
 * @param {string} name
 * @param {Sketch | Road} sketch JSON data.
 */
function checkSketchData(name, sketch) {
  checkKeys(name, sketch, SKETCH_KEYS)
  const drawn = DRAWN_KEYS.find((key) => key in sketch)
  const exact = EXACT_KEYS.find((key) => key in sketch)
  if (exact ? drawn : !('stroke' in sketch))
    throw new TypeError(
      `${name} needs either a stroke or exact points${drawn && exact ? `, but has ${drawn} and ${exact}` : ''}`,
    )
  if ('stroke' in sketch) {
    const { road, curved, fit } = splitSketch(sketch)
    flattenPoints(`${name}.stroke`, sketch.stroke, 2)
    checkBoolean(`${name}.curved`, curved)
    checkFitOptions(fit)
    packRoads([road], name)
  } else packRoads([sketch], name)
  return sketch
}

/**
 * Returns a checked, frozen copy.
 * @param {string} name
 * @param {Sketch | Road} given
 */
export function checkSketch(name, given) {
  checkKeys(name, given, SKETCH_KEYS)
  return checkSketchData(name, frozenData(name, given))
}

/**
 * @param {readonly (Sketch | Road)[]} sketches
 * @param {typeof checkSketch} check
 */
function checkEach(sketches, check) {
  if (!Array.isArray(sketches)) refuse('sketches', sketches, 'an array')
  const ids = new Set()
  return Array.from(sketches, (given, i) => {
    const sketch = check(`sketches[${i}]`, given)
    if (ids.has(sketch.id)) throw new RangeError(`sketches[${i}] repeats the id ${show(sketch.id)}`)
    if (sketch.id !== undefined) ids.add(sketch.id)
    return sketch
  })
}

/**
 * Returns checked, frozen copies.
 * @param {readonly (Sketch | Road)[]} sketches
 */
export function checkSketches(sketches) {
  /** @type {Map<Road['properties'], Road['properties']>} Sketches that share `properties` share their copy. */
  const copies = new Map()
  return checkEach(sketches, (name, given) => {
    const properties = copies.get(given?.properties)
    if (properties) return Object.freeze({ ...checkSketch(name, { ...given, properties: {} }), properties })
    const sketch = checkSketch(name, given)
    if (sketch.properties) copies.set(given.properties, sketch.properties)
    return sketch
  })
}

/**
 * Checks what `JSON.parse` has just made, which needs no copy.
 * @param {readonly (Sketch | Road)[]} sketches
 */
export const checkParsedSketches = (sketches) => checkEach(sketches, checkSketchData)

/**
 * @param {Sketch | Road} sketch Checked.
 * @returns {Road}
 */
export function roadOf(sketch) {
  if (!('stroke' in sketch)) return sketch
  const { road, curved, fit } = splitSketch(sketch)
  return Object.freeze(
    curved ? { ...road, ...frozenData('the curve', fitArcSpline(sketch.stroke, fit)) } : road,
  )
}

/** @type {Record<string, string[]>} The keys that each key displaces. */
const DISPLACED = { stroke: EXACT_KEYS, points: DRAWN_KEYS, width: ['bundle'], bundle: ['width'] }

/**
 * A checked copy of a sketch with some keys changed.
 * @param {Sketch | Road} sketch
 * @param {Partial<Sketch & Road>} changes
 */
export function changedSketch(sketch, changes) {
  checkKeys('changes', changes, SKETCH_KEYS)
  const { id = sketch.id } = changes
  if (id !== sketch.id) refuse('changes.id', id, `the sketch's own, ${show(sketch.id)}`, RangeError)
  const displaced = Object.entries(changes).flatMap(([key, value]) =>
    value === undefined ? [] : (DISPLACED[key] ?? []),
  )
  const kept = Object.fromEntries(Object.entries(sketch).filter(([key]) => !displaced.includes(key)))
  return checkSketch(`sketch ${show(id)}`, /** @type {Sketch} */ ({ ...kept, ...changes, id }))
}
