import { withPlanHeap } from '../base/plan-module.js'
import { copyRoadsIn } from '../geometry/roads.js'
import { toPoints } from '../geometry/shapes.js'
import { checkPlat } from './check-plat.js'
import { networkOf } from './ids.js'

/** @import { Point } from '../geometry/shapes.js' */

/**
 * @typedef {object} RoadGraph
 * @property {{ position: Point }[]} nodes The plat's junctions, in their order, then the free ends of roads.
 * @property {{ from: number, to: number, roadId: string, start: number, end: number, length: number }[]} edges
 *   `from` and `to` index `nodes`; `start` and `end` are distances along the road.
 */

/**
 * The roads of a plat as a graph, for routing.
 * @param {import('./types.js').Plat} plat
 * @returns {RoadGraph}
 */
export function roadGraph(plat) {
  checkPlat(plat)
  const { packed, keys, ids } = networkOf(plat.roads)
  return withPlanHeap((heap) => {
    const { positions, edges, stations } = heap.table('cl_road_graph', copyRoadsIn(heap, packed), keys)
    return {
      nodes: toPoints(positions).map((position) => ({ position })),
      edges: Array.from({ length: edges.length / 3 }, (_, i) => {
        const start = stations[2 * i]
        const end = stations[2 * i + 1]
        return {
          from: edges[3 * i + 1],
          to: edges[3 * i + 2],
          roadId: ids[edges[3 * i]],
          start,
          end,
          length: end - start,
        }
      }),
    }
  })
}
