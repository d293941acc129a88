import type { Bounds } from '../geometry/bounds.js';
import type { Road } from '../geometry/roads.js';
import type { Point } from '../geometry/shapes.js';
import type { Terrain } from './terrain.js';
export type SnapOptions = {
    /**
     * The distance between grid lines. Default 1000.
     */
    cell?: number;
    /**
     * The farthest that the point may move. Default 500.
     */
    tolerance?: number;
    /**
     * The height between contours. Default 1000.
     */
    interval?: number;
};
export type Snap = {
    point: Point;
    kind: 'road' | 'contour' | 'grid' | 'none';
    /**
     * Of the road snapped to, if it has an id.
     */
    roadId?: string;
    /**
     * Of the contour snapped to.
     */
    elevation?: number;
};
export declare const SNAP_KEYS: string[];
/**
 * @param {Point} point
 * @param {SnapOptions} options
 * @param {Terrain | undefined} terrain
 * @param {(bounds: Bounds) => readonly Road[]} roadsNear
 * @returns {Snap}
 */
export declare function snapTo(point: Point, { cell, tolerance, interval }: SnapOptions, terrain: Terrain | undefined, roadsNear: (bounds: Bounds) => readonly Road[]): Snap;
/**
 * Moves a point to the first of these within the tolerance: a road's end, a road's centreline, the crossing
 * of a grid line and a contour, the crossing of two grid lines.
 * @param {Point} point
 * @param {SnapOptions & { terrain?: Terrain, roads?: readonly Road[] }} [options]
 */
export declare function snapPoint(point: Point, options?: SnapOptions & {
    terrain?: Terrain;
    roads?: readonly Road[];
}): Snap;
