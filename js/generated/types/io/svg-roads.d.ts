import type { PlatRoad } from '../plat/types.js';
import type { Pen } from './svg-path.js';
/** @import { PlatRoad } from '../plat/types.js' */
/** @import { Pen } from './svg-path.js' */
/**
 * Bounds that hold a road's corridor. No arc strays farther from its chord than its own height.
 * @param {PlatRoad} road
 */
export declare function roadBounds(road: PlatRoad, bounds?: import("../geometry/bounds.js").Bounds): import("../geometry/bounds.js").Bounds;
/**
 * @param {PlatRoad[]} roads
 * @param {Pen} pen
 * @param {number} line The width of a kerb line.
 */
export declare function drawRoads(roads: PlatRoad[], pen: Pen, line: number): string;
