import type { Road } from '../geometry/roads.js';
import type { Point } from '../geometry/shapes.js';
import type { Costs } from './costs.js';
import type { Terrain } from './terrain.js';
export type GradeSegment = {
    from: Point;
    to: Point;
    /**
     * The distance along the road of `from`.
     */
    start: number;
    end: number;
    /**
     * Of its steepest part, up or down: 0.06 is 6%. Null off the terrain.
     */
    grade: number | null;
    /**
     * How much higher `to` is than `from`. Null off the terrain.
     */
    rise: number | null;
    limit: number;
    violation: boolean;
    cost: number;
};
export type Grade = {
    segments: GradeSegment[];
    length: number;
    /**
     * The greatest grade that is known.
     */
    steepest: number | null;
    /**
     * Whether any segment is over its limit.
     */
    violation: boolean;
    /**
     * Whether any part of the road is off the terrain.
     */
    offTerrain: boolean;
    /**
     * Where the grade is not known, it counts the length alone.
     */
    cost: number;
};
/**
 * Grades many roads in one call.
 * @param {readonly Road[]} roads
 * @param {Terrain} terrain
 * @param {Costs} [costs]
 */
export declare function evaluateGrades(roads: readonly Road[], terrain: Terrain, costs?: Costs): Grade[];
/**
 * The grade and cost of a road along its true arcs. A bridge or tunnel climbs evenly from end to end.
 * @param {Road} road
 * @param {Terrain} terrain
 * @param {Costs} [costs]
 * @returns {Grade}
 */
export declare const evaluateGrade: (road: Road, terrain: Terrain, costs?: Costs) => Grade;
