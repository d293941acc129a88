import type { PlatRoad } from '../plat/types.js';
import type { Pen } from './svg-pen.js';
/**
 * @param {Pen} pen
 * @param {PlatRoad[]} roads
 * @param {number} line The width of a kerb line.
 */
export declare function drawRoads(pen: Pen, roads: PlatRoad[], line: number): void;
