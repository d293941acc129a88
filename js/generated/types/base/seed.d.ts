export type Seed = number | string;
/** @typedef {number | string} Seed Any finite number or any string. */
/**
 * A seed as the one number that the C hashes: a number is itself, and a string is 53 bits of its hash.
 * @param {unknown} seed
 * @returns {number}
 */
export declare function seedNumber(seed: unknown): number;
