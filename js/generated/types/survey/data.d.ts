/**
 * A deeply frozen copy, without the keys that are `undefined`. It refuses whatever saving would lose.
 * @template T
 * @param {string} name
 * @param {T} value
 * @returns {T}
 */
export declare const frozenData: <T>(name: string, value: T) => T;
/**
 * @param {unknown} a JSON data.
 * @param {unknown} b
 */
export declare const sameData: (a: unknown, b: unknown) => boolean;
