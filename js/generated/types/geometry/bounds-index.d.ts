import type { Bounds } from './bounds.js';
/**
 * A changing set of items, found by their bounds. Each is filed once, under its south-west corner, in the
 * finest of a series of grids whose cells are at least its size.
 * @template T
 */
export declare class BoundsIndex<T> {
    #private;
    /**
     * @param {T} item
     * @param {Bounds} bounds
     */
    add(item: T, bounds: Bounds): void;
    /**
     * @param {T} item
     * @param {Bounds} bounds As it was added with.
     */
    delete(item: T, bounds: Bounds): void;
    /**
     * The items whose bounds meet these, in no set order.
     * @param {Bounds} bounds
     */
    find(bounds: Bounds): T[];
}
