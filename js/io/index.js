/** @typedef {import('./svg-frame.js').SVGOptions} SVGOptions */

export { toSVG } from './svg.js'
