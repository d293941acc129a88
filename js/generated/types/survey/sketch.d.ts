import type { Road } from '../geometry/roads.js';
export type Drawing = {
    stroke: import('../geometry/shapes.js').Point[];
    /**
     * Whether lines and arcs are fitted to the stroke. By default it is kept as it is.
     */
    curved?: boolean;
};
export type Sketch = Omit<Road, 'points' | 'bulges'> & Drawing & import('../geometry/fit.js').FitOptions;
/**
 * Returns a checked, frozen copy.
 * @param {string} name
 * @param {Sketch | Road} given
 */
export declare function checkSketch(name: string, given: Sketch | Road): Road | Sketch;
/**
 * Returns checked, frozen copies.
 * @param {readonly (Sketch | Road)[]} sketches
 */
export declare function checkSketches(sketches: readonly (Sketch | Road)[]): (Road | Sketch)[];
/**
 * Checks what `JSON.parse` has just made, which needs no copy.
 * @param {readonly (Sketch | Road)[]} sketches
 */
export declare const checkParsedSketches: (sketches: readonly (Sketch | Road)[]) => (Road | Sketch)[];
/**
 * @param {Sketch | Road} sketch Checked.
 * @returns {Road}
 */
export declare function roadOf(sketch: Sketch | Road): Road;
/**
 * A checked copy of a sketch with some keys changed.
 * @param {Sketch | Road} sketch
 * @param {Partial<Sketch & Road>} changes
 */
export declare function changedSketch(sketch: Sketch | Road, changes: Partial<Sketch & Road>): Road | Sketch;
