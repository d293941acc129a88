/**
 * The steepest grade at each sample, laid out as the heights are. 0.06 is 6%.
 * @param {import('./terrain.js').Terrain} terrain
 * @returns {Float32Array}
 */
export declare function slopeMap(terrain: import('./terrain.js').Terrain): Float32Array;
