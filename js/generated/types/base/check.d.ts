/**
 * A short rendering of any value, for an error message.
 * @param {unknown} value
 * @returns {string}
 */
export declare function show(value: unknown, depth?: number): string;
/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} allowed
 * @param {ErrorConstructor} [Kind]
 * @returns {never}
 */
export declare function refuse(name: string, value: unknown, allowed: string, Kind?: ErrorConstructor): never;
/**
 * The candidate that takes the fewest edits to become `word`.
 * @param {string} word
 * @param {readonly string[]} candidates
 */
export declare function nearest(word: string, candidates: readonly string[]): string;
/**
 * Checks that `value` is an object with no keys but `known`.
 * @param {string} name
 * @param {unknown} value
 * @param {readonly string[]} known
 */
export declare function checkKeys(name: string, value: unknown, known: readonly string[]): void;
/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} min
 * @param {number} max
 * @returns {number}
 */
export declare function checkNumber(name: string, value: unknown, min: number, max: number): number;
/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} min
 * @param {number} max
 * @returns {number}
 */
export declare function checkInteger(name: string, value: unknown, min: number, max: number): number;
/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean}
 */
export declare function checkBoolean(name: string, value: unknown): boolean;
/**
 * Returns the index of `value` among `choices`.
 * @param {string} name
 * @param {unknown} value
 * @param {readonly string[]} choices
 */
export declare function checkChoice(name: string, value: unknown, choices: readonly string[]): number;
/**
 * Checks a `[least, most]` pair, for which one number may stand.
 * @param {string} name
 * @param {unknown} value
 * @param {typeof checkNumber} checkEnd
 * @param {number} min
 * @param {number} max
 * @returns {[number, number]}
 */
export declare function checkRange(name: string, value: unknown, checkEnd: typeof checkNumber, min: number, max: number): [number, number];
