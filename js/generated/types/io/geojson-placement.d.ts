import type { Position } from 'geojson';
import type { Point } from '../geometry/shapes.js';
import type { Item } from './geojson-sort.js';
import type { Georeference } from './georeference.js';
/**
 * @param {Item[]} items All that will be placed.
 * @param {unknown[]} crsNames The systems that the file names.
 * @param {{ crs?: string | number, georeference?: Georeference }} options
 * @returns {{ georeference: Georeference | undefined, place: (line: Position[]) => Point[] }}
 */
export declare function placement(items: Item[], crsNames: unknown[], options: {
    crs?: string | number;
    georeference?: Georeference;
}): {
    georeference: Georeference | undefined;
    place: (line: Position[]) => Point[];
};
