import type { Feature, Position } from 'geojson';
export type Parts = {
    lines: Position[][];
    polygons: Position[][][];
    hasPoints: boolean;
};
/**
 * @param {any} source
 * @returns {{ features: Feature[], crsNames: unknown[] }} with each system that the file names
 */
export declare function listFeatures(source: any): {
    features: Feature[];
    crsNames: unknown[];
};
/**
 * @param {any} geometry
 * @param {Parts} parts
 */
export declare function takeApart(geometry: any, parts?: Parts, depth?: number): Parts;
