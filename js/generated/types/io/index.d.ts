/** @typedef {import('./svg-frame.js').SVGOptions} SVGOptions */
export type SVGOptions = import('./svg-frame.js').SVGOptions;
export { toSVG } from './svg.js';
