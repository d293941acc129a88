import { checkBoolean, checkKeys, checkNumber, refuse } from '../base/check.js'
import { seedNumber } from '../base/seed.js'
import { copyAreasIn, packAreas } from '../geometry/areas.js'
import { checkCode, checkLotDepth, checkLotWidth, zoneRules } from '../zoning/rules.js'

/** @import { Seed } from '../base/seed.js' */
/** @import { PackedAreas } from '../geometry/areas.js' */
/** @import { Area, Point } from '../geometry/shapes.js' */
/** @import { Zone, ZoningCode } from '../zoning/rules.js' */

/** @typedef {Point[] | { polygon: Point[], holes?: Point[][], dry?: boolean }} Obstacle An area. It is drawn as water unless it is `dry`. */

/**
 * @typedef {object} SubdivideOptions
 * @property {Seed} [seed] Default 1.
 * @property {number | [number, number]} [lotWidth] Default `[1000, 2000]`, measured halfway back.
 * @property {number} [lotDepth] Default 3000.
 * @property {number} [minLotArea] In cm². Default a third of the least `lotWidth` × `lotDepth`, zone by zone.
 * @property {{ cell?: number, tolerance?: number } | false} [alignment] Default `{ cell: 1000, tolerance: 500 }`.
 * @property {number} [wedgeReach] The most that a junction wedge takes of each arm.
 * @property {Area} [boundary] Parcels stay inside it.
 * @property {readonly Obstacle[]} [obstacles] Parcels stay outside them.
 * @property {readonly Zone[]} [zones]
 * @property {ZoningCode} [code] Your own zoning code, laid over the built-in one.
 */

/**
 * Checked options as the C reads them; see cl_site_from.
 * @typedef {object} Site
 * @property {Float64Array} settings
 * @property {Float64Array} sizes
 * @property {PackedAreas} zones
 * @property {PackedAreas} walls
 * @property {boolean[]} dry For each obstacle.
 * @property {Zone['code'][]} zoneCodes
 * @property {[number, number]} lotWidth Outside the zones.
 * @property {number} lotDepth
 */

export const SUBDIVIDE_KEYS = [
  'seed',
  'lotWidth',
  'lotDepth',
  'minLotArea',
  'alignment',
  'wedgeReach',
  'boundary',
  'obstacles',
  'zones',
  'code',
]
const LARGEST_LENGTH = 1e7
const LARGEST_AREA = 1e10

/** @param {SubdivideOptions['alignment']} alignment */
function checkAlignment(alignment = {}) {
  if (alignment === false) return [0, 0]
  if (typeof alignment !== 'object') refuse('alignment', alignment, '{ cell, tolerance } or false')
  checkKeys('alignment', alignment, ['cell', 'tolerance'])
  const { cell = 1000, tolerance = 500 } = alignment
  return [
    checkNumber('alignment.cell', cell, 1, LARGEST_LENGTH),
    checkNumber('alignment.tolerance', tolerance, 0, LARGEST_LENGTH),
  ]
}

/**
 * @template T
 * @param {string} name
 * @param {readonly T[]} [list]
 */
function checkList(name, list = []) {
  return Array.isArray(list) ? Array.from(list) : refuse(name, list, 'an array')
}

/** @type {(obstacle: Obstacle, index: number) => boolean} */
const isDry = (obstacle, index) =>
  !Array.isArray(obstacle) &&
  obstacle.dry !== undefined &&
  checkBoolean(`obstacles[${index}].dry`, obstacle.dry)

/**
 * @param {SubdivideOptions} [options]
 * @returns {Site}
 */
export function packSite(options = {}) {
  checkKeys('options', options, SUBDIVIDE_KEYS)
  const {
    seed = 1,
    lotWidth: width = [1000, 2000],
    lotDepth: depth = 3000,
    minLotArea,
    wedgeReach = LARGEST_LENGTH,
    boundary,
    code,
  } = options
  const lotWidth = checkLotWidth('lotWidth', width)
  const lotDepth = checkLotDepth('lotDepth', depth)
  if (minLotArea !== undefined) checkNumber('minLotArea', minLotArea, 0, LARGEST_AREA)
  checkCode(code)

  const zones = checkList('zones', options.zones)
  const zoneSizes = zones.map((zone, i) => {
    checkKeys(`zones[${i}]`, zone, ['polygon', 'holes', 'code'])
    return zoneRules(`zones[${i}].code`, zone.code, code)
  })
  const sizes = [{}, ...zoneSizes].map((rules) => {
    const [least, most] = rules.lotWidth ?? lotWidth
    const zoneDepth = rules.lotDepth ?? lotDepth
    return [least, most, zoneDepth, minLotArea ?? (least * zoneDepth) / 3]
  })
  const outer = boundary === undefined ? [] : [boundary]
  const obstacles = checkList('obstacles', options.obstacles)
  return {
    settings: Float64Array.of(
      seedNumber(seed),
      ...checkAlignment(options.alignment),
      checkNumber('wedgeReach', wedgeReach, 0, LARGEST_LENGTH),
      outer.length,
    ),
    sizes: Float64Array.from(sizes.flat()),
    zones: packAreas(zones, (i) => `zones[${i}]`),
    walls: packAreas([...outer, ...obstacles], (i) =>
      i < outer.length ? 'boundary' : `obstacles[${i - outer.length}]`,
    ),
    dry: obstacles.map(isDry),
    zoneCodes: zones.map((zone) => (typeof zone.code === 'string' ? zone.code : structuredClone(zone.code))),
    lotWidth,
    lotDepth,
  }
}

/**
 * Copies a site into a heap, and returns a pointer to its `cl_site`.
 * @param {import('../base/heap.js').Heap} heap
 * @param {Site} site
 */
export function copySiteIn(heap, { settings, sizes, zones, walls }) {
  return heap.call('cl_site_from', settings, sizes, copyAreasIn(heap, zones), copyAreasIn(heap, walls))
}
