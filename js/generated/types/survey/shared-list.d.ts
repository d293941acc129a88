export type SharedList<T> = (readonly any[] & {
    item?: T;
}) | undefined;
/**
 * @template T
 * @param {SharedList<T>} list
 * @param {number} slot
 * @returns {T | undefined}
 */
export declare function itemAt<T>(list: SharedList<T>, slot: number): T | undefined;
/**
 * @template T
 * @param {SharedList<T>} list
 * @param {number} slot
 * @param {T | undefined} item
 * @returns {SharedList<T>}
 */
export declare function withItem<T>(list: SharedList<T>, slot: number, item: T | undefined, shift?: number): SharedList<T>;
/**
 * Visits, in order, each slot in which two lists hold different items.
 * @template T
 * @param {SharedList<T>} a
 * @param {SharedList<T>} b
 * @param {(inA: T | undefined, inB: T | undefined, slot: number) => void} visit
 */
export declare function eachDifference<T>(a: SharedList<T>, b: SharedList<T>, visit: (inA: T | undefined, inB: T | undefined, slot: number) => void, shift?: number, first?: number): void;
/**
 * @template T
 * @param {SharedList<T>} list
 */
export declare function itemsOf<T>(list: SharedList<T>): T[];
