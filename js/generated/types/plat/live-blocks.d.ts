import { cutBlock } from './subdivide.js';
import type { Road } from '../geometry/roads.js';
import type { SubdivideOptions } from './options.js';
import type { Block, Plat } from './types.js';
export type CutBlock = ReturnType<typeof cutBlock> & {
    block: Block;
};
/**
 * What `subdivide` gives. It shares the parcels and yards of each block that is as it was in `earlier`.
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions} options
 * @param {Plat} earlier Made with the same options.
 * @returns {Plat}
 */
export declare function resubdivide(roads: readonly Road[], options: SubdivideOptions, earlier: Plat): Plat;
