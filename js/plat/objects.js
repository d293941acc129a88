// Turns a plat's columns into plain objects.
import { toPoints } from '../geometry/shapes.js'
import { EDGE_KINDS, KERB_LENGTH, SUBDIVISION_MODES } from './buffers.js'
import { readIds } from './ids.js'

/** @import { LotColumns, NetworkColumns, PlatColumns } from './buffers.js' */
/** @import { Block, FrontageEdge, Junction, Parcel, Yard } from './types.js' */

/** Objects take about ten times the memory of buffers; this many fit Node's default heap. */
const MOST_PARCEL_OBJECTS = 2_000_000

/**
 * What the indices in parcel and yard columns stand for.
 * @typedef {{ edgeIds: string[], blockIds: (string | null)[], zoneCodes: NonNullable<Parcel['zone']>[] }} Names
 */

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
    const edgeKinds = new Array(to - from)
    for (let k = from; k < to; k++) edgeKinds[k - from] = EDGE_KINDS[parcelEdgeKinds[k]]
    /** @type {Parcel} */
    const parcel = {
      id: ids[i],
      basePolygon: toPoints(parcelPoints, from, to),
      area: parcelAreas[i],
      frontageEdgeId: edgeIds[parcelFrontageEdges[i]],
      blockId: parcelBlocks[i] < 0 ? null : blockIds[parcelBlocks[i]],
      edgeKinds,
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
 * @param {number} from
 * @param {number} to
 */
function toRings(points, ringStarts, from, to) {
  const rings = []
  for (let ring = from; ring < to; ring++)
    rings.push(toPoints(points, ringStarts[ring], ringStarts[ring + 1]))
  return rings
}

/**
 * @param {LotColumns} columns
 * @param {string[]} blockIds
 * @returns {Yard[]}
 */
export function toYards({ yardStarts, yardRingStarts, yardPoints, yardBlocks }, blockIds) {
  return Array.from(yardBlocks, (block, i) => {
    const [polygon, ...holes] = toRings(yardPoints, yardRingStarts, yardStarts[i], yardStarts[i + 1])
    return { polygon, holes, blockId: blockIds[block] }
  })
}

/**
 * @param {PlatColumns} columns
 * @param {string[]} edgeIds
 * @returns {Block[]}
 */
export function toBlocks(columns, edgeIds) {
  const { blockStarts, blockRingStarts, blockPoints, blockFrontageStarts, kerbStarts, kerbs } = columns
  return readIds(columns.blockIds).map((id, i) => {
    const [polygon, ...holes] = toRings(blockPoints, blockRingStarts, blockStarts[i], blockStarts[i + 1])
    const rings = []
    for (let ring = blockStarts[i]; ring < blockStarts[i + 1]; ring++) {
      const from = KERB_LENGTH * kerbStarts[ring]
      const numbers = new Array(KERB_LENGTH * kerbStarts[ring + 1] - from)
      for (let k = 0; k < numbers.length; k++) numbers[k] = kerbs[from + k] + 0
      rings.push(numbers)
    }
    return {
      id,
      polygon,
      holes,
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
