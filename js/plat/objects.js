// Turns a plat's columns into plain objects.
import { toPoints } from '../geometry/shapes.js'
import { EDGE_KINDS, KERB_LENGTH, SUBDIVISION_MODES } from './buffers.js'
import { readIds } from './ids.js'

/** @import { LotColumns, NetworkColumns, PlatColumns } from './buffers.js' */
/** @import { Block, FrontageEdge, Junction, Parcel, Yard } from './types.js' */

/** Objects take about ten times the memory of buffers; this many fit Node's default heap. */
const MOST_PARCEL_OBJECTS = 2_000_000

const SIDE = EDGE_KINDS.indexOf('side')
const REAR = EDGE_KINDS.indexOf('rear')

/**
 * What the indices in parcel and yard columns stand for.
 * @typedef {{ edgeIds: string[], blockIds: (string | null)[], zoneCodes: NonNullable<Parcel['zone']>[] }} Names
 */

/**
 * @param {Uint8Array} column
 * @param {number} from
 * @param {number} to
 * @returns {Parcel['edgeKinds']}
 */
function toEdgeKinds(column, from, to) {
  // Most lots are like this, and engines share a literal's items until one is changed.
  if (to - from === 4 && column[from + 1] === SIDE && column[from + 2] === REAR && column[from + 3] === SIDE)
    return ['front', 'side', 'rear', 'side']
  const kinds = new Array(to - from)
  for (let i = from; i < to; i++) kinds[i - from] = EDGE_KINDS[column[i]]
  return kinds
}

/**
 * @param {LotColumns} columns
 * @param {Names} names
 * @returns {Parcel[]}
 */
export function toParcels(columns, { edgeIds, blockIds, zoneCodes }) {
  const { parcelStarts, parcelPoints, parcelEdgeKinds, parcelAreas, parcelStations, parcelModes } = columns
  const { parcelFrontageEdges, parcelSideEdges, parcelBlocks, parcelZones } = columns
  if (parcelAreas.length > MOST_PARCEL_OBJECTS)
    throw new RangeError(
      `roads make ${parcelAreas.length} parcels, and the limit as objects is ${MOST_PARCEL_OBJECTS}; use subdivideBuffers`,
    )
  const ids = readIds(columns.parcelIds)
  const parcels = new Array(ids.length)
  for (let i = 0; i < ids.length; i++) {
    const from = parcelStarts[i]
    const to = parcelStarts[i + 1]

    /** @type {Parcel} */
    const parcel = {
      id: ids[i],
      basePolygon: toPoints(parcelPoints, from, to),
      area: parcelAreas[i],
      frontageEdgeId: edgeIds[parcelFrontageEdges[i]],
      blockId: parcelBlocks[i] < 0 ? null : blockIds[parcelBlocks[i]],
      edgeKinds: toEdgeKinds(parcelEdgeKinds, from, to),
      station: parcelStations[i],
      subdivisionMode: SUBDIVISION_MODES[parcelModes[i]],
    }
    if (parcelSideEdges[i] >= 0) parcel.sideEdgeId = edgeIds[parcelSideEdges[i]]
    if (parcelZones[i] >= 0) parcel.zone = zoneCodes[parcelZones[i]]
    parcels[i] = parcel
  }
  return parcels
}

/**
 * @param {Float64Array} points
 * @param {Uint32Array} ringStarts
 * @param {number} ring
 */
const toRing = (points, ringStarts, ring) => toPoints(points, ringStarts[ring], ringStarts[ring + 1])

/**
 * The rings after `outline`, up to `end`.
 * @param {Float64Array} points
 * @param {Uint32Array} ringStarts
 * @param {number} outline
 * @param {number} end
 */
function toHoles(points, ringStarts, outline, end) {
  const holes = []
  for (let ring = outline + 1; ring < end; ring++) holes.push(toRing(points, ringStarts, ring))
  return holes
}

/**
 * @param {LotColumns} columns
 * @param {string[]} blockIds
 * @returns {Yard[]}
 */
export function toYards({ yardStarts, yardRingStarts, yardPoints, yardBlocks }, blockIds) {
  const yards = []
  for (let i = 0; i < yardBlocks.length; i++)
    yards.push({
      polygon: toRing(yardPoints, yardRingStarts, yardStarts[i]),
      holes: toHoles(yardPoints, yardRingStarts, yardStarts[i], yardStarts[i + 1]),
      blockId: blockIds[yardBlocks[i]],
    })
  return yards
}

/**
 * @param {PlatColumns} columns
 * @param {string[]} edgeIds
 * @returns {Block[]}
 */
export function toBlocks(columns, edgeIds) {
  const { blockStarts, blockRingStarts, blockPoints, blockFrontageStarts, kerbStarts, kerbs } = columns
  return readIds(columns.blockIds).map((id, i) => {
    const rings = []
    for (let ring = blockStarts[i]; ring < blockStarts[i + 1]; ring++) {
      const from = KERB_LENGTH * kerbStarts[ring]
      const numbers = new Array(KERB_LENGTH * kerbStarts[ring + 1] - from)
      for (let k = 0; k < numbers.length; k++) numbers[k] = kerbs[from + k] + 0
      rings.push(numbers)
    }
    return {
      id,
      polygon: toRing(blockPoints, blockRingStarts, blockStarts[i]),
      holes: toHoles(blockPoints, blockRingStarts, blockStarts[i], blockStarts[i + 1]),
      frontageEdgeIds: edgeIds.slice(blockFrontageStarts[i], blockFrontageStarts[i + 1]),
      kerbs: rings,
    }
  })
}

/**
 * @param {NetworkColumns} columns
 * @param {string[]} edgeIds
 * @param {string[]} roadIds
 * @returns {FrontageEdge[]}
 */
export function toFrontageEdges(columns, edgeIds, roadIds, first = 0) {
  const { frontageRoads, frontageOnRight, frontageStarts, frontagePoints, frontageTrims } = columns
  const edges = new Array(edgeIds.length - first)
  for (let i = first; i < edgeIds.length; i++)
    edges[i - first] = {
      id: edgeIds[i],
      roadId: roadIds[frontageRoads[i]],
      side: frontageOnRight[i] ? 'right' : 'left',
      points: toPoints(frontagePoints, frontageStarts[i], frontageStarts[i + 1]),
      trimStart: frontageTrims[2 * i],
      trimEnd: frontageTrims[2 * i + 1],
    }
  return edges
}

/**
 * @param {NetworkColumns} columns
 * @param {string[]} allRoadIds
 * @returns {Junction[]}
 */
export function toJunctions(columns, allRoadIds) {
  const { junctionPositions, junctionMidSpan, junctionTight, junctionStarts, junctionRoads } = columns
  return readIds(columns.junctionIds).map((id, i) => {
    const roadIds = []
    for (let k = junctionStarts[i]; k < junctionStarts[i + 1]; k++)
      if (!roadIds.length || junctionRoads[k] !== junctionRoads[k - 1])
        roadIds.push(allRoadIds[junctionRoads[k]])
    return {
      id,
      position: [junctionPositions[2 * i] + 0, junctionPositions[2 * i + 1] + 0],
      kind: junctionMidSpan[i] ? 'mid-span' : 'endpoint',
      roadIds,
      tight: junctionTight[i] === 1,
    }
  })
}
