/**
 * @param {import('./types.js').Plat} plat
 * @param {string} allowed
 */
export declare function checkPlat(plat: import('./types.js').Plat, allowed?: string): void;
