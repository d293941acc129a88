export type Point = [x: number, z: number];
export type Area = Point[] | {
    polygon: Point[];
    holes?: Point[][];
};
/** @typedef {[x: number, z: number]} Point Centimetres: x east, z north. */
/** @typedef {Point[] | { polygon: Point[], holes?: Point[][] }} Area A ring, or a ring with holes. */
/** 100,000 km: beyond any map projection, and near enough that a double resolves 0.0001 mm. */
export declare const FARTHEST = 10000000000;
/**
 * @param {unknown} value
 * @returns {value is Point}
 */
export declare function isPoint(value: unknown): value is Point;
/**
 * @param {string} name
 * @param {unknown} value
 * @returns {Point}
 */
export declare function checkPoint(name: string, value: unknown): Point;
/**
 * Checks a list of at least `least` points, and returns it as x,z pairs.
 * @param {string} name
 * @param {unknown} points
 * @param {number} least
 */
export declare function flattenPoints(name: string, points: unknown, least: number): Float64Array<ArrayBuffer>;
/**
 * The x,z pairs numbered `from` up to `to`, as points.
 * @param {Float64Array} flat
 * @returns {Point[]}
 */
export declare function toPoints(flat: Float64Array, from?: number, to?: number): Point[];
