/**
 * Draws a plat or a grid city as a map, north up.
 * @param {import('../plat/types.js').Plat | import('../grid/types.js').City} city
 * @param {import('./svg-frame.js').SVGOptions} [options]
 * @returns {string}
 */
export declare function toSVG(city: import('../plat/types.js').Plat | import('../grid/types.js').City, options?: import('./svg-frame.js').SVGOptions): string;
