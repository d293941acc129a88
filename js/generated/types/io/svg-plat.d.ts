import type { Plat } from '../plat/types.js';
/**
 * @param {Plat} plat
 * @param {import('./svg-frame.js').SVGOptions} options
 */
export declare function platSVG(plat: Plat, options: import('./svg-frame.js').SVGOptions): string;
