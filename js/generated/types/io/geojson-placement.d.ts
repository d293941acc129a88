import type { Position } from 'geojson';
import type { Bounds } from '../geometry/bounds.js';
import type { Point } from '../geometry/shapes.js';
import type { Georeference } from './georeference.js';
/** Whether bounds could be longitudes, in either convention, and latitudes. */
export declare const fitsDegrees: (/** @type {Bounds} */ [west, south, east, north]: Bounds) => boolean;
/**
 * @param {Position[][]} lines Every line and ring that will be placed.
 * @param {unknown[]} crsNames The systems that the file names.
 * @param {{ crs?: string | number, georeference?: Georeference }} options
 * @returns {{ georeference: Georeference | undefined, place: (position: Position) => Point }}
 */
export declare function placement(lines: Position[][], crsNames: unknown[], options: {
    crs?: string | number;
    georeference?: Georeference;
}): {
    georeference: Georeference | undefined;
    place: (position: Position) => Point;
};
