import { checkChoice, checkNumber, refuse } from '../base/check.js'
import { withPlanHeap } from '../base/plan-module.js'
import { copyAreasIn } from '../geometry/areas.js'
import { emptyBounds, growBounds } from '../geometry/bounds.js'
import { CLASS_WIDTHS } from '../geometry/roads.js'
import { checkPoint, toPoints } from '../geometry/shapes.js'
import { copySiteIn } from '../plat/options.js'
import { GRADE_LIMITS } from '../terrain/costs.js'
import { checkTerrain, copyTerrainIn, patchUnder } from '../terrain/terrain.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Road } from '../geometry/roads.js' */
/** @import { Area, Point } from '../geometry/shapes.js' */
/** @import { Site } from '../plat/options.js' */
/** @import { Warning } from '../plat/types.js' */
/** @import { Terrain } from '../terrain/terrain.js' */

/** @typedef {'organic' | 'grid' | 'radial' | 'suburb'} Pattern */

/**
 * @typedef {object} StreetOptions
 * @property {Area} boundary The land. Its holes are never bridged.
 * @property {Pattern} [pattern] Default `'organic'`.
 * @property {number} [blockLength] About how far apart cross streets are. By default it follows `lotDepth`.
 * @property {Terrain | undefined} [terrain] Streets bend to keep their grade limits on it.
 * @property {Point} [center] The middle of a radial town. By default the middle of its land.
 * @property {number} [angle] The way of a grid's long streets or a radial town's first avenue, in degrees
 *   counter-clockwise from east. By default a grid follows the boundary.
 */

/** @type {readonly Pattern[]} In the order of cl_pattern in csrc/streets/town.h. */
export const PATTERNS = /* @__PURE__ */ Object.freeze(['organic', 'grid', 'radial', 'suburb'])
export const STREET_KEYS = ['pattern', 'blockLength', 'terrain', 'center', 'angle']

const SQUARE_KILOMETRE = 1e10
const LARGEST_BOX = 1000 * SQUARE_KILOMETRE
const LONGEST_SIDE = 1e7
const SHORTEST_BLOCK = 4000
/** About what the streets along two shores take. */
const SHORE_ROOM = 2000

/**
 * What each cl_street_kind of csrc/streets/network.h makes a road.
 * @returns {Partial<Road>[]}
 */
const roadKinds = () => [
  {},
  { class: 'arterial' },
  { level: 1 },
  { class: 'arterial', level: 1 },
  { class: 'arterial', width: CLASS_WIDTHS[0] },
  { width: CLASS_WIDTHS[1] },
]

const metres = (/** @type {number} */ length) => Number((length / 100).toPrecision(3))
const sizeOf = (/** @type {Bounds} */ [west, south, east, north]) =>
  `${metres(east - west)} × ${metres(north - south)} m`

/**
 * @param {Bounds} bounds
 * @param {Point | undefined} center
 */
function checkExtent(bounds, center) {
  const [west, south, east, north] = bounds
  if ((east - west) * (north - south) > LARGEST_BOX || Math.max(east - west, north - south) > LONGEST_SIDE)
    throw new RangeError(
      `boundary must fit in a box of ${LARGEST_BOX / SQUARE_KILOMETRE} km² with sides of at most ${LONGEST_SIDE / 1e5} km, but is ${sizeOf(bounds)}`,
    )
  if (!center) return
  const [x, z] = center
  if (Math.max(west - x, x - east, south - z, z - north) > LONGEST_SIDE)
    refuse('center', center, `within ${LONGEST_SIDE / 1e5} km of the boundary`, RangeError)
}

/**
 * Checks the options, and lays them out as `cl_street_settings`.
 * @param {StreetOptions} options
 */
function packSettings({ pattern = 'organic', blockLength, center, angle }) {
  const index = checkChoice('pattern', pattern, PATTERNS)
  if (center !== undefined && pattern !== 'radial')
    throw new TypeError(`center is for the pattern "radial", but pattern is "${pattern}"`)
  if (angle !== undefined && pattern !== 'grid' && pattern !== 'radial')
    throw new TypeError(`angle is for the patterns "grid" and "radial", but pattern is "${pattern}"`)
  return Float64Array.of(
    index,
    blockLength === undefined ? NaN : checkNumber('blockLength', blockLength, SHORTEST_BLOCK, LONGEST_SIDE),
    CLASS_WIDTHS[0],
    CLASS_WIDTHS[1],
    GRADE_LIMITS.local,
    GRADE_LIMITS.arterial,
    ...(center === undefined ? [NaN, NaN] : checkPoint('center', center)),
    angle === undefined ? NaN : (checkNumber('angle', angle, -360, 360) * Math.PI) / 180,
  )
}

/**
 * @param {{ points: Float64Array, bulges: Float64Array, ends: Uint32Array, kinds: Uint8Array }} table
 * @returns {Road[]}
 */
function readRoads({ points, bulges, ends, kinds }) {
  const fields = roadKinds()
  return Array.from(ends, (end, i) => {
    const start = i ? ends[i - 1] : 0
    /** @type {Road} */
    const road = { points: toPoints(points, start, end), ...fields[kinds[i]] }
    const own = []
    for (let k = start; k < end - 1; k++) own.push(bulges[k])
    if (own.some((bulge) => bulge !== 0)) road.bulges = own
    return road
  })
}

/**
 * @param {Terrain | undefined} terrain
 * @param {Bounds} bounds
 * @returns {Warning[]}
 */
function terrainWarnings(terrain, [west, south, east, north]) {
  if (!terrain) return []
  const { origin, columns, rows, cellSize } = terrain
  const [x, z] = origin
  const beyond = Math.max(
    x - west,
    z - south,
    east - x - (columns - 1) * cellSize,
    north - z - (rows - 1) * cellSize,
  )
  if (beyond <= cellSize) return []
  const message = `The boundary reaches ${metres(beyond)} m beyond the terrain. Out there the slope at its edge is used.`
  return [{ kind: 'off-terrain', message }]
}

/**
 * @param {import('../base/heap.js').Heap} heap
 * @param {number} walls A pointer to areas, of which the first is the boundary.
 */
function checkOutline(heap, walls) {
  const [position] = toPoints(heap.table('cl_self_crossing', walls).position)
  if (!position) return
  const message = `boundary crosses itself at [${position.map(Math.round).join(', ')}]; list its points in order round the land`
  throw Object.assign(new RangeError(message), { position })
}

/**
 * The streets of `generateCity`.
 * @param {StreetOptions} options
 * @param {Site} site The checked options of `subdivide`, with the same boundary.
 * @returns {{ roads: Road[], warnings: Warning[] }}
 */
export function generateStreets(options, site) {
  const { boundary, terrain, center } = options
  const settings = packSettings(options)
  const bounds = growBounds(emptyBounds(), Array.isArray(boundary) ? boundary : boundary.polygon)
  checkExtent(bounds, center)
  if (terrain !== undefined) checkTerrain(terrain)

  const { roads, stranded } = withPlanHeap((heap) => {
    const walls = copyAreasIn(heap, site.walls)
    checkOutline(heap, walls)
    const ground = terrain && copyTerrainIn(heap, terrain, patchUnder(terrain, bounds))
    const table = heap.table('cl_generate_streets', settings, copySiteIn(heap, site), walls, ground)
    return { roads: readRoads(table), stranded: toPoints(table.stranded) }
  })
  if (!roads.length) {
    const where = site.walls.areaEnds.length > 1 ? ' outside the obstacles' : ''
    throw new RangeError(
      `boundary has no room for a street${where}: it is ${sizeOf(bounds)}, and a town needs about ${metres(site.lotDepth + SHORE_ROOM)} m each way. Lengths are in centimetres`,
    )
  }
  const message =
    'This land has no streets, because no street or bridge can reach it from inside the boundary.'
  const warnings = stranded.map((position) => ({ kind: 'unreachable-land', message, position }))
  return { roads, warnings: [...terrainWarnings(terrain, bounds), ...warnings] }
}
