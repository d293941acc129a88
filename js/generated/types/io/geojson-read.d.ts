import type { Road } from '../geometry/roads.js';
import type { Point } from '../geometry/shapes.js';
import type { PlatObstacle, Warning } from '../plat/types.js';
import type { Zone } from '../zoning/rules.js';
import type { Georeference } from './georeference.js';
export type GeoJSONOptions = {
    /**
     * An EPSG code, a PROJ string, WKT, or `'local'` for plain metres. By default the file's own, or else longitude and latitude.
     */
    crs?: string | number;
    /**
     * By default the middle of what is read.
     */
    georeference?: Georeference | undefined;
    /**
     * Null skips a feature, and undefined keeps the usual.
     */
    classify?: import('./geojson-sort.js').Classifier;
};
export type Polygon = {
    polygon: Point[];
    holes: Point[][];
};
export type GeoJSONContents = {
    /**
     * Those from one feature share one copy of its `properties`.
     */
    roads: Road[];
    /**
     * Largest first, so that a zone within another wins.
     */
    zones: Zone[];
    obstacles: PlatObstacle[];
    /**
     * Polygons that are nothing in particular, such as a site; largest first.
     */
    outlines: Polygon[];
    /**
     * Undefined only if none was given and nothing was read.
     */
    georeference: Georeference | undefined;
    /**
     * How many were left out, by reason.
     */
    skipped: Record<string, number>;
    /**
     * Tags whose values could not be used.
     */
    warnings: Warning[];
};
/**
 * Reads roads, zones and obstacles from GeoJSON, into centimetres on a plane.
 * @param {string | import('./text.js').Bytes | object} source A file's text or bytes, or what it parses to.
 * @param {GeoJSONOptions} [options]
 * @returns {GeoJSONContents}
 */
export declare function fromGeoJSON(source: string | import('./text.js').Bytes | object, options?: GeoJSONOptions): GeoJSONContents;
