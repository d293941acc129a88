import type { Point } from '../geometry/shapes.js';
export type Setbacks = {
    front: number;
    side: number;
    rear: number;
};
export type Rules = {
    /**
     * Default 0. One number stands for all three.
     */
    setbacks?: Partial<Setbacks> | number;
    /**
     * The share of the lot that a building may cover. Default 1; 0 keeps it open.
     */
    maxLotCoverage?: number;
    /**
     * Default null: half of the floors allowed. The caps win over it.
     */
    minFloors?: number | null;
    /**
     * Default 3.
     */
    maxFloors?: number;
    /**
     * Default 300.
     */
    floorHeight?: number;
    /**
     * Floor area over lot area. Default null: no limit.
     */
    maxFloorAreaRatio?: number | null;
    /**
     * Stalls for each 100 m² of floor. Default 0: no parking is laid out.
     */
    parkingMinimum?: number;
    /**
     * Likewise; the minimum wins over it. Default null: all that fit.
     */
    parkingMaximum?: number | null;
    /**
     * Read by `subdivide`, through zones.
     */
    lotWidth?: number | [number, number];
    /**
     * Read by `subdivide`, through zones.
     */
    lotDepth?: number;
};
export type CheckedRules = Omit<Rules, 'setbacks' | 'lotWidth'> & {
    setbacks?: Partial<Setbacks>;
    lotWidth?: [number, number];
};
export type ResolvedRules = Required<Omit<Rules, 'setbacks' | 'lotWidth' | 'lotDepth'>> & {
    setbacks: Setbacks;
};
export type ZoningCode = Readonly<Record<string, Rules>>;
export type Zone = {
    polygon: Point[];
    holes?: Point[][];
    /**
     * A string is a key of your own `code`, or else of `zoningCode`.
     */
    code: string | Rules;
};
/**
 * @param {string} name
 * @param {unknown} value
 */
export declare function checkLotWidth(name: string, value: unknown): [number, number];
/**
 * @param {string} name
 * @param {unknown} value
 */
export declare function checkLotDepth(name: string, value: unknown): number;
/**
 * Returns a checked copy, which has no key for a rule that is `undefined`.
 * @param {string} name
 * @param {unknown} rules
 * @returns {CheckedRules}
 */
export declare function checkRules(name: string, rules: unknown): CheckedRules;
/**
 * Checks the rules of single parcels, which cannot move lot lines.
 * @param {string} name
 * @param {unknown} rules
 */
export declare function checkOverride(name: string, rules: unknown): CheckedRules;
/**
 * Returns the entries of an object of rules. A Map is refused, as it would pass for an empty object.
 * @param {string} name
 * @param {Readonly<Record<string, Rules>>} table
 * @param {string} keys What it is keyed by.
 */
export declare function entriesOf(name: string, table: Readonly<Record<string, Rules>>, keys: string): [string, Rules][];
/**
 * Checks every zone of a user's own code.
 * @param {ZoningCode} [code]
 */
export declare function checkCode(code?: ZoningCode): void;
/**
 * The checked rules that a zone's `code` stands for.
 * @param {string} name What an error calls `zoneCode`.
 * @param {unknown} zoneCode
 * @param {ZoningCode} [code] The user's own, which adds to the built-in one and wins over it.
 * @returns {CheckedRules}
 */
export declare function zoneRules(name: string, zoneCode: unknown, code?: ZoningCode): CheckedRules;
/**
 * Lays one set of checked rules over another, setback by setback.
 * @template {CheckedRules} T
 * @param {T} below
 * @param {CheckedRules} above
 * @returns {T}
 */
export declare function mergeRules<T extends CheckedRules>(below: T, above: CheckedRules): T;
/**
 * The rules in force on a parcel, frozen because parcels share them.
 * @param {CheckedRules[]} layers Lowest precedence first.
 * @returns {ResolvedRules}
 */
export declare function resolveRules(layers: CheckedRules[]): ResolvedRules;
