import type { Exports } from './instance.js';
export type Column = Uint8Array | Int32Array | Uint32Array | Float32Array | Float64Array;
export type Argument = number | boolean | Column | undefined;
/** One wasm instance, and the means to move data in and out of it. */
export declare class Heap {
    #private;
    /** @param {Exports} wasm */
    constructor(wasm: Exports);
    /** The instance's memory. Any call may grow it, which detaches this buffer and all views of it. */
    get buffer(): ArrayBuffer;
    /**
     * Returns a pointer to room that lasts until `end`.
     * @param {number} bytes
     */
    alloc(bytes: number): number;
    /**
     * Returns a pointer to a copy that lasts until `end`.
     * @param {Column} array
     */
    copyIn(array: Column): number;
    /**
     * Calls an export whose first parameter is the `cl_call`. Typed arrays are copied in and passed as
     * pointers, and `undefined` is 0 or NULL.
     * @param {string} name
     * @param {...Argument} args
     */
    call(name: string, ...args: Argument[]): number;
    /**
     * Calls an export that returns a table, and gives views of its columns that last until the next call.
     * @param {string} name
     * @param {...Argument} args
     * @returns {any} typed arrays by column name, which the caller gives a type
     */
    table(name: string, ...args: Argument[]): any;
    /** Releases all that was allocated for the calls so far. */
    end(): void;
}
/**
 * Returns a function that lends a heap to `work`, whose result must hold no view of it.
 * @param {() => Exports} instantiate
 * @returns {<T>(work: (heap: Heap) => T) => T}
 */
export declare function heapLender(instantiate: () => Exports): <T>(work: (heap: Heap) => T) => T;
