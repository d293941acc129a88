import { refuse } from '../base/check.js'

import { withPlanHeap } from '../base/plan-module.js'
import { toAreas } from '../geometry/areas.js'
import { copyRoadsIn, ROAD_RECORD_LENGTH } from '../geometry/roads.js'
import { KERB_LENGTH, toBuffers } from './buffers.js'
import { completeRoads, networkOf, readIds } from './ids.js'
import { toBlocks, toFrontageEdges, toJunctions, toParcels, toYards } from './objects.js'
import { copySiteIn, packSite } from './options.js'

/** @import { Road } from '../geometry/roads.js' */
/** @import { PlatBuffers, PlatColumns } from './buffers.js' */
/** @import { Network } from './ids.js' */
/** @import { Site, SubdivideOptions } from './options.js' */
/** @import { Block, FrontageEdge, Parcel, Plat, Warning, Yard } from './types.js' */

/** Which land gets parcels; as in csrc/plat/plat.h. */
const CUT_NOTHING = 0
const CUT_OPEN_LAND = 2
const CUT_ALL = 3

/**
 * Runs the planner, and passes its columns to `read`, whose result must hold no view of them.
 * @template T
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions | undefined} options
 * @param {number} cut
 * @param {(columns: PlatColumns, network: Network, site: Site) => T} read
 */
function run(roads, options, cut, read) {
  const site = packSite(options)
  const network = networkOf(roads)
  return withPlanHeap((heap) =>
    read(
      heap.table(
        'cl_subdivide',
        copyRoadsIn(heap, network.packed),
        network.keys,
        copySiteIn(heap, site),
        cut,
      ),
      network,
      site,
    ),
  )
}

/**
 * @param {PlatColumns} columns
 * @param {Network} network
 * @returns {Warning[]}
 */
function warningsOf({ roadLengths, parcelAreas }, { packed }) {
  let length = 0
  let width = 0
  for (let i = 0; i < roadLengths.length; i++) {
    length += roadLengths[i]
    width += roadLengths[i] > 0 ? packed.records[ROAD_RECORD_LENGTH * i + 1] : 0
  }
  if (length < width)
    return [
      {
        kind: 'units',
        message:
          'The roads are shorter than they are wide. Coordinates are centimetres: are these metres or degrees?',
      },
    ]
  if (roadLengths.length && !parcelAreas.length)
    return [
      {
        kind: 'no-parcels',
        message:
          'No parcel fits. Freeways, bridges and tunnels give no frontage, and lots must lie inside the boundary.',
      },
    ]
  return []
}

/**
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions | undefined} options
 * @param {number} cut
 */
function platOf(roads, options, cut) {
  return run(roads, options, cut, (columns, network, site) => {
    const edgeIds = readIds(columns.frontageIds)
    const blocks = toBlocks(columns, edgeIds)
    const blockIds = blocks.map((block) => block.id)
    /** @type {Plat} */
    const plat = {
      roads: completeRoads(roads, network),
      junctions: toJunctions(columns, network.ids),
      frontageEdges: toFrontageEdges(columns, edgeIds, network.ids),
      blocks,
      parcels: toParcels(columns, { edgeIds, blockIds, zoneCodes: site.zoneCodes }),
      yards: toYards(columns, blockIds),
      warnings: warningsOf(columns, network),
    }
    const walls = toAreas(site.walls)
    if (options?.boundary) plat.boundary = walls.shift()
    if (walls.length) plat.obstacles = walls.map((area, i) => (site.dry[i] ? { ...area, dry: true } : area))
    return plat
  })
}

/**
 * Cuts the land beside a road network into blocks, parcels and yards.
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions} [options]
 * @returns {Plat}
 */
export const subdivide = (roads, options) => platOf(roads, options, CUT_ALL)

/**
 * The plat but for what comes of cutting its blocks: their parcels, their yards and their edges' trims.
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions} [options]
 */
export const subdivideOpenLand = (roads, options) => platOf(roads, options, CUT_OPEN_LAND)

/**
 * The same plat as `subdivide` gives, as typed arrays over one transferable `buffer`.
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions} [options]
 * @returns {PlatBuffers}
 */
export function subdivideBuffers(roads, options) {
  return run(roads, options, CUT_ALL, (columns, network) =>
    toBuffers(columns, network.ids, warningsOf(columns, network)),
  )
}

/**
 * The pieces of land that roads enclose, not yet cut into parcels.
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions} [options] Checked, so that one object serves every stage; none changes a block.
 * @returns {Block[]}
 */
export function extractBlocks(roads, options) {
  return run(roads, options, CUT_NOTHING, (columns) => toBlocks(columns, readIds(columns.frontageIds)))
}

/**
 * The parcels on the land that no loop encloses.
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions} [options]
 * @returns {{ parcels: Parcel[], frontageEdges: FrontageEdge[] }}
 */
export function subdivideRoadFrontage(roads, options) {
  return run(roads, options, CUT_OPEN_LAND, (columns, network, { zoneCodes }) => {
    const edgeIds = readIds(columns.frontageIds)
    return {
      parcels: toParcels(columns, { edgeIds, blockIds: [], zoneCodes }),
      frontageEdges: toFrontageEdges(columns, edgeIds, network.ids, columns.blockFrontageStarts.at(-1)),
    }
  })
}

/** @param {unknown} ring */
const isKerbRing = (ring) =>
  Array.isArray(ring) && ring.length % KERB_LENGTH === 0 && ring.length > 0 && ring.every(Number.isFinite)

/**
 * Cuts one block from `extractBlocks` or `subdivide` into parcels and yards.
 * @param {Block} block
 * @param {SubdivideOptions} [options]
 * @returns {{ parcels: Parcel[], yards: Yard[] }}
 */
export function subdivideBlock(block, options) {
  const { kerbs, frontageEdgeIds: edgeIds } = block ?? {}
  if (!Array.isArray(kerbs) || !kerbs.every(isKerbRing) || !Array.isArray(edgeIds))
    refuse('block', block, 'a whole block from extractBlocks or subdivide')
  const { parcels, yards } = cutBlock(block, packSite(options))
  return { parcels, yards }
}

/**
 * `trims` has a `trimStart` and a `trimEnd` for each of the block's frontage edges.
 * @param {Block} block
 * @param {Site} site
 * @returns {{ parcels: Parcel[], yards: Yard[], trims: number[] }}
 */
export function cutBlock({ id, kerbs, frontageEdgeIds: edgeIds }, site) {
  let end = 0
  const ringEnds = Uint32Array.from(kerbs, (ring) => (end += ring.length / KERB_LENGTH))
  const numbers = new Float64Array(KERB_LENGTH * end)
  kerbs.forEach((ring, i) => numbers.set(ring, KERB_LENGTH * ringEnds[i] - ring.length))
  return withPlanHeap((heap) => {
    const columns = heap.table(
      'cl_subdivide_block',
      numbers,
      ringEnds,
      ringEnds.length,
      edgeIds.length,
      copySiteIn(heap, site),
    )
    return {
      parcels: toParcels(columns, { edgeIds, blockIds: [id], zoneCodes: site.zoneCodes }),
      yards: toYards(columns, [id]),
      trims: Array.from(columns.frontageTrims),
    }
  })
}
