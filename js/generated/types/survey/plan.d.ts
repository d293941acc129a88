export type Plan = {
    name: string;
    sketches: readonly (import('./sketch.js').Sketch | import('../geometry/roads.js').Road)[];
    terrain?: import('../terrain/terrain.js').Terrain;
};
/**
 * @typedef {object} Plan A named set of sketches, with the ground they were drawn on.
 * @property {string} name
 * @property {readonly (import('./sketch.js').Sketch | import('../geometry/roads.js').Road)[]} sketches
 * @property {import('../terrain/terrain.js').Terrain} [terrain]
 */
/** @param {unknown} name */
export declare const checkName: (name: unknown) => string;
/**
 * Reads a plan or a survey, and checks what the two have in common.
 * @param {Uint8Array | ArrayBuffer} bytes
 */
export declare function readFile(bytes: Uint8Array | ArrayBuffer): {
    document: Record<string, any>;
    terrain: import("../terrain/terrain.js").Terrain | undefined;
};
/**
 * @param {Plan} plan
 * @returns {Uint8Array}
 */
export declare function savePlan(plan: Plan): Uint8Array;
/**
 * Reads a plan, or the sketches and terrain of a saved survey, whose name is empty.
 * @param {Uint8Array | ArrayBuffer} bytes
 * @returns {Plan}
 */
export declare function loadPlan(bytes: Uint8Array | ArrayBuffer): Plan;
