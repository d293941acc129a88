import type { Geometry } from 'geojson';
import type { Point } from '../geometry/shapes.js';
import type { PlatRoad } from '../plat/types.js';
import type { Georeference } from './georeference.js';
/** Turns the city's points into GeoJSON geometry. */
export declare class Geometries {
    #private;
    /** @param {Georeference} georeference */
    constructor(georeference: Georeference);
    /**
     * @param {Point[]} polygon
     * @param {Point[][]} [holes]
     * @returns {Geometry}
     */
    polygon(polygon: Point[], holes?: Point[][]): Geometry;
    /**
     * A road of no length is a point, since GIS programs call such a line invalid.
     * @param {PlatRoad} road
     * @returns {Geometry}
     */
    road({ points, bulges }: PlatRoad): Geometry;
    /**
     * @param {Point} point
     * @returns {Geometry}
     */
    point(point: Point): Geometry;
}
