import { checkBoolean, checkKeys } from '../base/check.js'
import { withPlanHeap } from '../base/plan-module.js'
import { copyAreasIn } from '../geometry/areas.js'
import { checkBounds, joinBounds } from '../geometry/bounds.js'
import { copyRoadsIn, packRoads } from '../geometry/roads.js'
import { checkPoint } from '../geometry/shapes.js'
import { checkPlat } from '../plat/check-plat.js'
import { checkTerrain, copyTerrainIn, patchUnder } from '../terrain/terrain.js'
import { colourOf, MATERIAL_NAMES } from './materials.js'
import { plotsOf } from './plots.js'
import { sectionsOf } from './sections.js'
import { contentsOf } from './tiles.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Plat } from '../plat/types.js' */
/** @import { Terrain } from '../terrain/terrain.js' */

/**
 * @typedef {object} MeshOptions
 * @property {Terrain | undefined} [terrain] By default the ground is level, at height 0.
 * @property {boolean} [ground] Whether to add the terrain itself. Default false.
 * @property {Bounds} [bounds] One tile of the map. Tiles that adjoin share nothing and miss nothing.
 * @property {Point} [origin] By default the middle of `bounds`, or else of the plat.
 */

/**
 * The triangles of one material. Each array has a buffer of its own.
 * @typedef {object} MeshGroup
 * @property {import('./materials.js').Material} material
 * @property {[r: number, g: number, b: number]} color A suggestion: sRGB, from 0 to 1.
 * @property {Float32Array} positions Metres from the mesh's origin: x east, y up, −z north.
 * @property {Float32Array} normals
 * @property {Uint32Array} indices Counter-clockwise, seen from outside.
 * @property {Int32Array} parcels For each vertex, an index into `parcelIds`, or −1.
 */

/** @typedef {{ origin: Point, parcelIds: string[], groups: MeshGroup[] }} PlatMesh */

/** Roads are shared out between tiles in pieces no longer than this. */
const LONGEST_PIECE = 5000
/** @type {Bounds} */
const EVERYWHERE = [-Infinity, -Infinity, Infinity, Infinity]

/**
 * @param {Bounds} bounds
 * @returns {Point}
 */
const middleOf = ([west, south, east, north]) =>
  west <= east ? [Math.round((west + east) / 2) + 0, Math.round((south + north) / 2) + 0] : [0, 0]

/**
 * The samples that a mesh can touch: a road's piece overhangs its tile, and normals look a cell further.
 * @param {Terrain} terrain
 * @param {Bounds} reach
 * @param {number} widest Of the roads.
 */
function patchFor(terrain, [west, south, east, north], widest) {
  if (west > east) return patchUnder(terrain, [0, 0, 0, 0])
  const margin = LONGEST_PIECE + widest + 2 * terrain.cellSize
  return patchUnder(terrain, [west - margin, south - margin, east + margin, north + margin])
}

/**
 * Copies out one material's arrays, if it has any.
 * @param {import('../base/heap.js').Heap} heap
 * @param {number} mesh
 * @param {number} material
 * @returns {Omit<MeshGroup, 'material' | 'color'> | undefined}
 */
function readGroup(heap, mesh, material) {
  const count = heap.call('cl_mesh_batch_count', mesh, material)
  if (!count) return undefined
  // A view lasts only until the next call, so each batch is asked for twice.
  const batchAt = (/** @type {number} */ i) => heap.table('cl_mesh_batch', mesh, material, i)
  let [vertices, corners] = [0, 0]
  for (let i = 0; i < count; i++) {
    const batch = batchAt(i)
    vertices += batch.parcels.length
    corners += batch.indices.length
  }
  const positions = new Float32Array(3 * vertices)
  const normals = new Float32Array(3 * vertices)
  const indices = new Uint32Array(corners)
  const parcels = new Int32Array(vertices)
  for (let i = 0, vertex = 0, corner = 0; i < count; i++) {
    const batch = batchAt(i)
    positions.set(batch.positions, 3 * vertex)
    normals.set(batch.normals, 3 * vertex)
    indices.set(batch.indices, corner)
    parcels.set(batch.parcels, vertex)
    vertex += batch.parcels.length
    corner += batch.indices.length
  }
  return { positions, normals, indices, parcels }
}

/**
 * A plat's roads, lots and yards, and its buildings and parking if it is developed, as triangles.
 * @param {Plat} plat
 * @param {MeshOptions} [options]
 * @returns {PlatMesh}
 */
export function platMesh(plat, options = {}) {
  checkPlat(plat)
  checkKeys('options', options, ['terrain', 'ground', 'bounds', 'origin'])
  const { terrain, ground = false, bounds } = options
  if (terrain !== undefined) checkTerrain(terrain)
  if (checkBoolean('ground', ground) && !terrain) throw new TypeError('ground needs a terrain')
  const tile = bounds === undefined ? EVERYWHERE : checkBounds('bounds', bounds)
  const { parcels, yards, obstacles, roads, reach } = contentsOf(plat, tile)
  const [x, z] =
    options.origin === undefined ? middleOf(bounds ?? reach) : checkPoint('origin', options.origin)
  if (ground) joinBounds(reach, tile)
  const plots = plotsOf(parcels, yards, obstacles)
  const packedRoads = packRoads(roads)
  const { sections, strips, widest } = sectionsOf(roads, packedRoads, terrain)

  const groups = withPlanHeap((heap) => {
    const heights = terrain && copyTerrainIn(heap, terrain, patchFor(terrain, reach, widest))
    const mesh = heap.call('cl_mesh_begin', heights, x, z, ...tile)
    if (ground) heap.call('cl_mesh_ground', mesh)
    heap.call('cl_mesh_plots', mesh, copyAreasIn(heap, plots.areas), plots.records)
    heap.call('cl_mesh_roads', mesh, copyRoadsIn(heap, packedRoads), sections, strips, LONGEST_PIECE)
    return MATERIAL_NAMES.flatMap((material, i) => {
      const arrays = readGroup(heap, mesh, i)
      return arrays ? { material, color: colourOf(material), ...arrays } : []
    })
  })
  return { origin: [x, z], parcelIds: parcels.map(({ id }) => id), groups }
}
