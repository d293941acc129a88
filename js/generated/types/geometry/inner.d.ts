/**
 * A point well inside each ring.
 * @param {readonly import('./shapes.js').Point[][]} rings
 */
export declare function innerPoints(rings: readonly import('./shapes.js').Point[][]): import("./shapes.js").Point[];
