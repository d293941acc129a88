/** @typedef {import('./types.js').City} City */
/** @typedef {import('./types.js').CityBuffers} CityBuffers */
/** @typedef {import('./types.js').CityOptions} CityOptions */
/** @typedef {import('./types.js').Direction} Direction */
/** @typedef {import('./types.js').GridLot} GridLot */
/** @typedef {import('./types.js').GridRect} GridRect */
/** @typedef {import('./types.js').GridRoad} GridRoad */
/** @typedef {import('./types.js').GridYard} GridYard */
/** @typedef {import('./types.js').Piece} Piece */

export { CellKind, cityLayoutBuffers } from './buffers.js'
export { cityLayout } from './layout.js'
export { cityDefaults } from './options.js'
export { roadPiece } from './pieces.js'
