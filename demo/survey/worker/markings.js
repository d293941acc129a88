// Dashed lines down the middle of roads.

import { platMesh } from 'city-layout'
import { boundsOf, centreline, distance, distanceToLine, meet, METRE, widthOf } from '../common/plane.js'
import { platOf } from './contents.js'

/** @import { Bounds, Plat, Point, Terrain } from 'city-layout' */

const DASH = { length: 3.5 * METRE, every: 10 * METRE, halfWidth: 0.16 * METRE }
/** In metres: from the layer that `platMesh` lays obstacles in to just above its lanes. */
const LIFT = 0.16

/**
 * @param {Point[]} line
 * @param {Bounds} bounds
 * @returns {Generator<{ middle: Point, polygon: Point[] }>} The dashes in the bounds.
 */
function* dashesAlong(line, bounds) {
  let next = DASH.every / 2
  for (let i = 1; i < line.length; i++) {
    const [from, to] = [line[i - 1], line[i]]
    const length = distance(from, to)
    const [dx, dz] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length]
    /** @type {(along: number, left: number) => Point} */
    const at = (along, left) => [from[0] + along * dx - left * dz, from[1] + along * dz + left * dx]
    for (; next < length; next += DASH.every) {
      const middle = at(next, 0)
      if (!meet(bounds, [...middle, ...middle])) continue
      const [start, end, side] = [next - DASH.length / 2, next + DASH.length / 2, DASH.halfWidth]
      yield { middle, polygon: [at(start, -side), at(end, -side), at(end, side), at(start, side)] }
    }
    next -= length
  }
}

/**
 * The dashes of a tile's roads at ground level, with none in a junction.
 * @param {Plat['roads']} roads
 * @param {Bounds} bounds
 * @param {Terrain} terrain
 * @returns {import('./triangles.js').Group[]}
 */
export function markingsOf(roads, bounds, terrain) {
  const ways = roads
    .filter(({ level }) => level === 0)
    .map((road) => {
      const [line, reach] = [centreline(road), (widthOf(road) + DASH.length) / 2]
      return { line, reach, box: boundsOf(line, reach) }
    })
  /** @type {(point: Point, way: (typeof ways)[number]) => boolean} */
  const isOn = (point, { line, reach, box }) =>
    meet(box, [...point, ...point]) && distanceToLine(point, line) < reach
  const dashes = ways.flatMap((way) =>
    [...dashesAlong(way.line, bounds)].filter(
      ({ middle }) => !ways.some((other) => other !== way && isOn(middle, other)),
    ),
  )
  if (!dashes.length) return []
  const obstacles = dashes.map(({ polygon }) => ({ polygon, holes: [] }))
  return platMesh(platOf({ obstacles }), { terrain, bounds }).groups.map((group) => ({
    ...group,
    material: 'marking',
    positions: group.positions.map((at, i) => (i % 3 === 1 ? at + LIFT : at)),
  }))
}
