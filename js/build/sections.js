// Roads' cross-sections, laid out for cl_mesh_roads in csrc/build/road_mesh.h.

import { ROAD_RECORD_LENGTH } from '../geometry/roads.js'
import { groundAt } from '../terrain/elevation.js'
import { MATERIAL_INDEX } from './materials.js'

/** @import { PackedRoads, Road, Strip } from '../geometry/roads.js' */
/** @import { Terrain } from '../terrain/terrain.js' */

const SIDEWALK_SHARE = 0.15
const WIDEST_SIDEWALK = 300

/**
 * A road with no bundle is a roadway, with sidewalks unless it is a freeway.
 * @param {Road} road
 * @param {number} width
 * @returns {Strip[]}
 */
function bundleOf(road, width) {
  if (road.bundle) return road.bundle
  if (road.class === 'freeway') return [{ kind: 'lane', width }]
  /** @type {Strip} */
  const sidewalk = { kind: 'sidewalk', width: Math.min(SIDEWALK_SHARE * width, WIDEST_SIDEWALK) }
  return [sidewalk, { kind: 'lane', width: width - 2 * sidewalk.width }, sidewalk]
}

/**
 * @param {PackedRoads} packed
 * @param {number} road
 */
const widthOf = ({ records }, road) => records[ROAD_RECORD_LENGTH * road + 1]

/**
 * Also returns the width of the widest road.
 * @param {readonly Road[]} roads
 * @param {PackedRoads} packed The same roads.
 * @param {Terrain} [terrain]
 */
export function sectionsOf(roads, packed, terrain) {
  /** @type {number[]} */
  const strips = []
  const sections = roads.flatMap((road, i) => {
    const first = strips.length
    for (const { kind, width } of bundleOf(road, widthOf(packed, i))) {
      const material = MATERIAL_INDEX[kind]
      if (strips.length > first && strips[strips.length - 2] === material) strips[strips.length - 1] += width
      else if (width > 0) strips.push(material, width)
    }
    const { points, level = 0 } = road
    const ends = [points[0], points[points.length - 1]]
    return [
      strips.length / 2,
      ...ends.map(([x, z]) => (terrain && level > 0 ? groundAt(terrain, x, z, Infinity) : 0)),
    ]
  })
  const widest = roads.reduce((most, _, i) => Math.max(most, widthOf(packed, i)), 0)
  return { sections: new Float64Array(sections), strips: new Float64Array(strips), widest }
}
