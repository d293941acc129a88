import type { Point } from '../geometry/shapes.js';
export type Contour = {
    elevation: number;
    /**
     * x,z pairs. A closed line does not repeat its first point.
     */
    points: Float64Array;
    closed: boolean;
    /**
     * Where to write the elevation, and which way.
     */
    labels: {
        point: Point;
        direction: Point;
    }[];
};
export type ContourOptions = {
    /**
     * Default 1000.
     */
    interval?: number;
    /**
     * About how far apart a line's labels are. Default 100 cells.
     */
    labelSpacing?: number;
    /**
     * Traces only the cells under this box.
     */
    bounds?: import('../geometry/bounds.js').Bounds;
};
/** @param {unknown} interval */
export declare const checkInterval: (interval?: unknown) => number;
/**
 * The contours at each multiple of the interval, lowest first.
 * @param {import('./terrain.js').Terrain} terrain
 * @param {ContourOptions} [options]
 * @returns {Contour[]}
 */
export declare function contours(terrain: import('./terrain.js').Terrain, options?: ContourOptions): Contour[];
