import type { Point } from '../geometry/shapes.js';
export type RoadGraph = {
    /**
     * The plat's junctions, in their order, then the free ends of roads.
     */
    nodes: {
        position: Point;
    }[];
    /**
     *   `from` and `to` index `nodes`; `start` and `end` are distances along the road.
     */
    edges: {
        from: number;
        to: number;
        roadId: string;
        start: number;
        end: number;
        length: number;
    }[];
};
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
export declare function roadGraph(plat: import('./types.js').Plat): RoadGraph;
