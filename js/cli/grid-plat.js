import { gridRoads } from '../streets/grid-roads.js'

/** @import { Point } from '../geometry/shapes.js' */
/** @import { City, GridLot, GridRect } from '../grid/types.js' */
/** @import { EdgeKind, Plat } from '../plat/types.js' */

/** The way that each edge of a rectangle faces, counter-clockwise from its south-west corner. */
const FACINGS = ['s', 'e', 'n', 'w']

/** @type {(lot: GridLot) => EdgeKind[]} */
const edgeKindsOf = ({ front, side }) =>
  FACINGS.map((facing, i) => {
    if (facing === front) return 'front'
    if (facing === side) return 'street'
    return FACINGS[(i + 2) % 4] === front ? 'rear' : 'side'
  })

/**
 * A grid city's own streets and lots on the ground, with as much of a plat as building and writing need.
 * @param {City} city
 * @param {number} cellSize
 * @returns {Plat}
 */
export function gridPlat(city, cellSize) {
  const roads = gridRoads(city, { cellSize })
  /** @type {(rect: GridRect) => Point[]} */
  const ringOf = ({ x, z, width, depth }) =>
    [
      [x, z],
      [x + width, z],
      [x + width, z + depth],
      [x, z + depth],
    ].map(([east, north]) => [east * cellSize, north * cellSize])
  const blockIds = city.blocks.map(({ x, z }) => `block-${x}-${z}`)
  return {
    roads: roads.map((road, i) => ({ ...road, id: `road-${i}`, class: 'local', level: 0 })),
    junctions: [],
    frontageEdges: [],
    blocks: city.blocks.map((block, i) => ({
      id: blockIds[i],
      polygon: ringOf(block),
      holes: [],
      frontageEdgeIds: [],
      kerbs: [],
    })),
    parcels: city.lots.map((lot) => ({
      id: `lot-${lot.x}-${lot.z}`,
      basePolygon: ringOf(lot),
      area: lot.width * lot.depth * cellSize ** 2,
      frontageEdgeId: '',
      blockId: blockIds[lot.block],
      edgeKinds: edgeKindsOf(lot),
      station: 0,
      subdivisionMode: lot.corner ? 'junction' : 'block',
    })),
    yards: city.yards.map((yard) => ({ polygon: ringOf(yard), holes: [], blockId: blockIds[yard.block] })),
    warnings: [],
  }
}
