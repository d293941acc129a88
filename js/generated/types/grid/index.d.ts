/** @typedef {import('./types.js').City} City */
/** @typedef {import('./types.js').CityBuffers} CityBuffers */
/** @typedef {import('./types.js').CityOptions} CityOptions */
/** @typedef {import('./types.js').Direction} Direction */
/** @typedef {import('./types.js').GridLot} GridLot */
/** @typedef {import('./types.js').GridRect} GridRect */
/** @typedef {import('./types.js').GridRoad} GridRoad */
/** @typedef {import('./types.js').GridYard} GridYard */
/** @typedef {import('./types.js').Piece} Piece */
export type City = import('./types.js').City;
export type CityBuffers = import('./types.js').CityBuffers;
export type CityOptions = import('./types.js').CityOptions;
export type Direction = import('./types.js').Direction;
export type GridLot = import('./types.js').GridLot;
export type GridRect = import('./types.js').GridRect;
export type GridRoad = import('./types.js').GridRoad;
export type GridYard = import('./types.js').GridYard;
export type Piece = import('./types.js').Piece;
export { CellKind, cityLayoutBuffers } from './buffers.js';
export { cityLayout } from './layout.js';
export { cityDefaults } from './options.js';
export { roadPiece } from './pieces.js';
