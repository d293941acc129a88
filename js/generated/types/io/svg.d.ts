/**
 * Draws a plat or a grid city as a map, north up.
 * @param {import('../plat/types.js').Plat} city
 * @param {import('./svg-frame.js').SVGOptions} [options]
 * @returns {string}
 */
export declare function toSVG(city: import('../plat/types.js').Plat, options?: import('./svg-frame.js').SVGOptions): string;
