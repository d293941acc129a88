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
/**
 * A feature's id, from wherever converters put it.
 * @param {Feature} feature
 */
export declare function idOf({ id, properties }: Feature): string | undefined;
/**
 * Puts a feature's name on an error that it caused.
 * @param {unknown} error
 * @param {Feature} feature
 * @param {number} index
 */
export declare function blame(error: unknown, feature: Feature, index: number): unknown;
