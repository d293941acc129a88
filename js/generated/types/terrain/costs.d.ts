import type { RoadClass } from '../geometry/roads.js';
export type Costs = {
    /**
     * Default 100, 250 and 600.
     */
    perMetre?: Partial<Record<RoadClass, number>>;
    /**
     * The steepest grades allowed. Default `GRADE_LIMITS`.
     */
    limits?: Partial<Record<RoadClass, number>>;
    /**
     * Default 5.
     */
    bridge?: number;
    /**
     * Default 10.
     */
    tunnel?: number;
    /**
     * Default 10.
     */
    slope?: number;
    /**
     * Default 40.
     */
    excess?: number;
    /**
     * The longest segment reported. Default 1000.
     */
    segmentLength?: number;
};
/** @import { RoadClass } from '../geometry/roads.js' */
/**
 * How roads are graded. A metre at grade g costs
 * `perMetre × (bridge, tunnel or 1) × (1 + slope × g + excess × max(0, g − limit))`.
 * @typedef {object} Costs
 * @property {Partial<Record<RoadClass, number>>} [perMetre] Default 100, 250 and 600.
 * @property {Partial<Record<RoadClass, number>>} [limits] The steepest grades allowed. Default `GRADE_LIMITS`.
 * @property {number} [bridge] Default 5.
 * @property {number} [tunnel] Default 10.
 * @property {number} [slope] Default 10.
 * @property {number} [excess] Default 40.
 * @property {number} [segmentLength] The longest segment reported. Default 1000.
 */
/** @type {Readonly<Record<RoadClass, number>>} */
export declare const GRADE_LIMITS: Readonly<Record<RoadClass, number>>;
/**
 * Checks costs, and lays their rates out as `cl_costs`.
 * @param {Costs} [costs]
 */
export declare const packCosts: (costs?: Costs) => {
    rates: Float64Array<ArrayBuffer>;
    segmentLength: number;
};
