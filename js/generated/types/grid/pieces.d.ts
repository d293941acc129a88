import type { Piece } from './types.js';
/** @import { Piece } from './types.js' */
/**
 * By mask. Unturned, an end joins north; a straight north and south; a bend north and east; a tee all but west.
 * @type {readonly Piece[]}
 */
export declare const PIECES: readonly Piece[];
export declare const TURNS: number[];
/**
 * The piece for a road cell, and the fewest clockwise quarter turns that make it meet its neighbours.
 * @param {number} mask The neighbours that are road: north 1, east 2, south 4, west 8.
 * @returns {{ piece: Piece, turns: number }}
 */
export declare function roadPiece(mask: number): {
    piece: Piece;
    turns: number;
};
