import { refuse } from '../base/check.js'
import { flattenPoints, isPoint, toPoints } from './shapes.js'

/** @import { Area, Point } from './shapes.js' */

/**
 * Checked areas as the C reads them.
 * @typedef {{ points: Float64Array, ringEnds: Uint32Array, areaEnds: Uint32Array }} PackedAreas
 */

/**
 * Throws for what is wrong with an area.
 * @param {string} name
 * @param {Area} area
 */
function refuseArea(name, area) {
  if (Array.isArray(area)) flattenPoints(name, area, 3)
  else if (typeof area === 'object' && area) {
    const { polygon, holes = [] } = area
    flattenPoints(`${name}.polygon`, polygon, 3)
    if (!Array.isArray(holes)) refuse(`${name}.holes`, holes, 'an array of rings')
    for (const [i, hole] of holes.entries()) flattenPoints(`${name}.holes[${i}]`, hole, 3)
  }
  refuse(name, area, 'an array of points or { polygon, holes }')
}

/**
 * @param {unknown} ring
 * @returns {ring is Point[]}
 */
function isRing(ring) {
  if (!Array.isArray(ring) || ring.length < 3) return false
  for (let i = 0; i < ring.length; i++) if (!isPoint(ring[i])) return false
  return true
}

/**
 * Checks areas, and lays them out for `cl_areas_from`. Rings may run either way, and be open or closed.
 * @param {readonly Area[]} areas
 * @param {(index: number) => string} nameOf What an error calls each area.
 * @returns {PackedAreas}
 */
export function packAreas(areas, nameOf) {
  /** @type {Point[][]} */
  const rings = []
  const areaEnds = new Uint32Array(areas.length)
  let pointCount = 0
  for (let i = 0; i < areas.length; i++) {
    const area = areas[i]
    const { polygon, holes = [] } = Array.isArray(area) || !area ? { polygon: area } : area
    if (!Array.isArray(holes)) refuseArea(nameOf(i), area)
    for (let j = -1; j < holes.length; j++) {
      const ring = j < 0 ? polygon : holes[j]
      if (!isRing(ring)) refuseArea(nameOf(i), area)
      areaEnds[i] = rings.push(ring)
      pointCount += ring.length
    }
  }
  const points = new Float64Array(2 * pointCount)
  const ringEnds = new Uint32Array(rings.length)
  for (let i = 0, at = 0; i < rings.length; i++) {
    for (const point of rings[i]) {
      points[at++] = point[0]
      points[at++] = point[1]
    }
    ringEnds[i] = at / 2
  }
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
