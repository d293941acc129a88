import type { PlatRoad } from '../plat/types.js';
import type { Pen } from './svg-path.js';
/**
 * @param {PlatRoad[]} roads
 * @param {Pen} pen
 * @param {number} line The width of a kerb line.
 */
export declare function drawRoads(roads: PlatRoad[], pen: Pen, line: number): string;
