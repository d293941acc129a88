export type Bytes = ArrayBuffer | ArrayBufferView;
/** @typedef {ArrayBuffer | ArrayBufferView} Bytes */
/** @param {unknown} value */
export declare const isBytes: (value: unknown) => boolean;
/**
 * @param {string} name
 * @param {Bytes} bytes
 */
export declare function checkBytes(name: string, bytes: Bytes): Uint8Array<ArrayBufferLike>;
/**
 * @param {Uint8Array} bytes
 * @param {string} expected What the file should have been.
 */
export declare function decodeText(bytes: Uint8Array, expected: string): string;
/** Libraries throw strings as well as errors. */
export declare const messageOf: (/** @type {unknown} */ error: unknown) => string;
/**
 * Parses JSON. A sequence of objects, one on each line, becomes an array.
 * @param {string | Bytes} source
 * @returns {any}
 */
export declare function parseJSON(source: string | Bytes): any;
