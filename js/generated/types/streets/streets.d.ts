import type { Road } from '../geometry/roads.js';
import type { Area, Point } from '../geometry/shapes.js';
import type { Site } from '../plat/options.js';
import type { Warning } from '../plat/types.js';
import type { Terrain } from '../terrain/terrain.js';
export type Pattern = 'organic' | 'grid' | 'radial' | 'suburb';
export type StreetOptions = {
    /**
     * The land. Its holes are never bridged.
     */
    boundary: Area;
    /**
     * Default `'organic'`.
     */
    pattern?: Pattern;
    /**
     * About how far apart cross streets are. By default it follows `lotDepth`.
     */
    blockLength?: number;
    /**
     * Streets bend to keep their grade limits on it.
     */
    terrain?: Terrain | undefined;
    /**
     * The middle of a radial town. By default the middle of its land.
     */
    center?: Point;
    /**
     * The way of a grid's long streets or a radial town's first avenue, in degrees
     * counter-clockwise from east. By default a grid follows the boundary.
     */
    angle?: number;
};
/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Road } from '../geometry/roads.js' */
/** @import { Area, Point } from '../geometry/shapes.js' */
/** @import { Site } from '../plat/options.js' */
/** @import { Warning } from '../plat/types.js' */
/** @import { Terrain } from '../terrain/terrain.js' */
/** @typedef {'organic' | 'grid' | 'radial' | 'suburb'} Pattern */
/**
 * @typedef {object} StreetOptions
 * @property {Area} boundary The land. Its holes are never bridged.
 * @property {Pattern} [pattern] Default `'organic'`.
 * @property {number} [blockLength] About how far apart cross streets are. By default it follows `lotDepth`.
 * @property {Terrain | undefined} [terrain] Streets bend to keep their grade limits on it.
 * @property {Point} [center] The middle of a radial town. By default the middle of its land.
 * @property {number} [angle] The way of a grid's long streets or a radial town's first avenue, in degrees
 *   counter-clockwise from east. By default a grid follows the boundary.
 */
/** @type {readonly Pattern[]} In the order of cl_pattern in csrc/streets/town.h. */
export declare const PATTERNS: readonly Pattern[];
export declare const STREET_KEYS: string[];
/**
 * The streets of `generateCity`.
 * @param {StreetOptions} options
 * @param {Site} site The checked options of `subdivide`, with the same boundary.
 * @returns {{ roads: Road[], warnings: Warning[] }}
 */
export declare function generateStreets(options: StreetOptions, site: Site): {
    roads: Road[];
    warnings: Warning[];
};
