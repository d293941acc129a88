/** A rectangle of heights that never changes, though it may be compressed. */
export declare class Tile {
    #private;
    /**
     * @param {Float32Array} heights Which the tile takes over.
     * @param {number} columns
     */
    constructor(heights: Float32Array, columns: number);
    compress(): void;
    /** @returns {Float32Array} Not to be changed. */
    heights(): Float32Array;
}
