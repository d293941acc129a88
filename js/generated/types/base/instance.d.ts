/**
 * A module's exported functions. Pointers come back signed, so apply `>>> 0` before using one as an offset.
 * @typedef {{ memory: WebAssembly.Memory } & Record<string, (...args: number[]) => number>} Exports
 */
export type Exports = {
    memory: WebAssembly.Memory;
} & Record<string, (...args: number[]) => number>;
/** Wasm memory never shrinks, so an instance that has grown past this is not kept for the next call. */
export declare const LARGEST_KEPT_BYTES: number;
/**
 * Reads the NUL-terminated ASCII at `pointer`.
 * @param {WebAssembly.Memory} memory
 * @param {number} pointer
 */
export declare function readText(memory: WebAssembly.Memory, pointer: number): string;
/**
 * Returns a function that makes a new instance of the module, which is compiled on first use.
 * An instance that has thrown was stopped halfway through a call, and must not be used again.
 * @param {string} base64
 * @returns {() => Exports}
 */
export declare function instantiator(base64: string): () => Exports;
