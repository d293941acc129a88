import type { Patch } from '../terrain/terrain.js';
import type { CRS } from './georeference.js';
export type Affine = {
    x: number;
    xPerColumn: number;
    xPerRow: number;
    y: number;
    yPerColumn: number;
    yPerRow: number;
};
export type Raster = {
    columns: number;
    /**
     * From the top of the picture.
     */
    rows: number;
    /**
     * Absent if the file gives no position.
     */
    affine?: Affine;
    /**
     * Called only if the caller names none, since it may throw.
     */
    crs?: () => CRS | undefined;
    read: (patch: Patch) => Promise<Samples> | Samples;
};
export type Samples = {
    /**
     * Row by row. NaN where there is no data.
     */
    values: Float32Array;
    noData?: number;
    /**
     * The centimetres in one unit, if the file settles it.
     */
    scale?: number;
    /**
     * Whether `scale` rests on custom, the file naming no unit.
     */
    assumesMetres?: boolean;
    /**
     * The height of 0, in centimetres.
     */
    offset?: number;
    /**
     * The value of white, in a grey picture.
     */
    white?: number;
};
export type Encoding = 'grey' | 'terrarium' | 'terrain-rgb';
/** @import { Patch } from '../terrain/terrain.js' */
/** @import { CRS } from './georeference.js' */
/**
 * Where samples stand, in a file's coordinates: at `x + column * xPerColumn + row * xPerRow`, and so for y.
 * @typedef {{ x: number, xPerColumn: number, xPerRow: number, y: number, yPerColumn: number, yPerRow: number }} Affine
 */
/**
 * @typedef {object} Raster
 * @property {number} columns
 * @property {number} rows From the top of the picture.
 * @property {Affine} [affine] Absent if the file gives no position.
 * @property {() => CRS | undefined} [crs] Called only if the caller names none, since it may throw.
 * @property {(patch: Patch) => Promise<Samples> | Samples} read
 */
/**
 * @typedef {object} Samples
 * @property {Float32Array} values Row by row. NaN where there is no data.
 * @property {number} [noData]
 * @property {number} [scale] The centimetres in one unit, if the file settles it.
 * @property {boolean} [assumesMetres] Whether `scale` rests on custom, the file naming no unit.
 * @property {number} [offset] The height of 0, in centimetres.
 * @property {number} [white] The value of white, in a grey picture.
 */
/** @typedef {'grey' | 'terrarium' | 'terrain-rgb'} Encoding */
/** @type {readonly Encoding[]} */
export declare const ENCODINGS: readonly Encoding[];
/**
 * @param {number} x The middle of the top left sample.
 * @param {number} y
 * @param {number} cellWidth
 * @param {number} cellHeight
 * @returns {Affine}
 */
export declare function northUp(x: number, y: number, cellWidth: number, cellHeight?: number): Affine;
/**
 * @param {{ columns: number, rows: number }} size
 * @param {string} advice
 */
export declare function checkSize({ columns, rows }: {
    columns: number;
    rows: number;
}, advice: string): void;
/**
 * A `read` for samples that are all in memory.
 * @param {Samples} all
 * @param {number} stride
 * @returns {Raster['read']}
 */
export declare function readerOf(all: Samples, stride: number): Raster['read'];
/**
 * The heights in a picture's pixels. Transparent ones have no data, and nor have black ones among colours.
 * @param {ArrayLike<number>} pixels Grey or RGB, each with or without alpha.
 * @param {number} channels
 * @param {number} white
 * @param {Encoding} [encoding]
 * @returns {Samples}
 */
export declare function samplesOfPicture(pixels: ArrayLike<number>, channels: number, white: number, encoding?: Encoding): Samples;
