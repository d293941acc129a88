import type { Document } from '@gltf-transform/core';
/**
 * The binary file of a document whose only arrays are those of indexed primitives.
 * @param {Document} document
 */
export declare function writeGLB(document: Document): Promise<Uint8Array<ArrayBuffer>>;
