import { refuse } from '../base/check.js'
import { flattenPoints, toPoints } from './shapes.js'

/** @import { Area } from './shapes.js' */

/**
 * Checked areas as the C reads them.
 * @typedef {{ points: Float64Array, ringEnds: Uint32Array, areaEnds: Uint32Array }} PackedAreas
 */

/**
 * @param {string} name
 * @param {Area} area
 */
function flattenRings(name, area) {
  if (Array.isArray(area)) return [flattenPoints(name, area, 3)]
  if (typeof area !== 'object' || !area) refuse(name, area, 'an array of points or { polygon, holes }')
  const { polygon, holes = [] } = area
  if (!Array.isArray(holes)) refuse(`${name}.holes`, holes, 'an array of rings')
  return [
    flattenPoints(`${name}.polygon`, polygon, 3),
    ...Array.from(holes, (hole, i) => flattenPoints(`${name}.holes[${i}]`, hole, 3)),
  ]
}

/**
 * Checks areas, and lays them out for `cl_areas_from`. Rings may run either way, and be open or closed.
 * @param {readonly Area[]} areas
 * @param {(index: number) => string} nameOf What an error calls each area.
 * @returns {PackedAreas}
 */
export function packAreas(areas, nameOf) {
  const ringsByArea = Array.from(areas, (area, i) => flattenRings(nameOf(i), area))
  const rings = ringsByArea.flat()
  let ringCount = 0
  let pointCount = 0
  const areaEnds = Uint32Array.from(ringsByArea, (own) => (ringCount += own.length))
  const ringEnds = Uint32Array.from(rings, (ring) => (pointCount += ring.length / 2))
  const points = new Float64Array(2 * pointCount)
  rings.forEach((ring, i) => points.set(ring, 2 * ringEnds[i] - ring.length))
  return { points, ringEnds, areaEnds }
}

/**
 * Copies areas into a heap, and returns a pointer to their `cl_areas`.
 * @param {import('../base/heap.js').Heap} heap
 * @param {PackedAreas} packed
 */
export function copyAreasIn(heap, { points, ringEnds, areaEnds }) {
  return heap.call('cl_areas_from', points, ringEnds, areaEnds, areaEnds.length)
}

/**
 * Copies of packed areas, as objects.
 * @param {PackedAreas} packed
 */
export function toAreas({ points, ringEnds, areaEnds }) {
  const rings = Array.from(ringEnds, (end, i) => toPoints(points, ringEnds[i - 1] ?? 0, end))
  return Array.from(areaEnds, (end, i) => {
    const [polygon, ...holes] = rings.slice(areaEnds[i - 1] ?? 0, end)
    return { polygon, holes }
  })
}
