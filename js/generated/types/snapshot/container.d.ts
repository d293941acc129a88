import type { Terrain } from '../terrain/terrain.js';
/**
 * @param {object} document JSON data, whose key `terrain` is the container's.
 * @param {Terrain} [terrain]
 * @returns {Uint8Array}
 */
export declare function writeContainer(document: object, terrain?: Terrain): Uint8Array;
/**
 * Runs checks on what a file holds, and says of an error that it is the file's.
 * @template T
 * @param {() => T} check
 */
export declare function checkContents<T>(check: () => T): T;
/**
 * @param {Uint8Array | ArrayBuffer} bytes
 * @returns {{ document: Record<string, any>, terrain?: Terrain }} The document's contents are not checked.
 */
export declare function readContainer(bytes: Uint8Array | ArrayBuffer): {
    document: Record<string, any>;
    terrain?: Terrain;
};
