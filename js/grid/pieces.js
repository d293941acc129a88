import { checkInteger } from '../base/check.js'

/** @import { Piece } from './types.js' */

/**
 * By mask. Unturned, an end joins north; a straight north and south; a bend north and east; a tee all but west.
 * @type {readonly Piece[]}
 */
// prettier-ignore
export const PIECES = [
  'single', 'end', 'end', 'bend', 'end', 'straight', 'bend', 'tee',
  'end', 'bend', 'straight', 'tee', 'bend', 'tee', 'tee', 'cross',
]
export const TURNS = [0, 0, 1, 0, 2, 0, 1, 0, 3, 3, 1, 3, 2, 2, 1, 0]

/**
 * The piece for a road cell, and the fewest clockwise quarter turns that make it meet its neighbours.
 * @param {number} mask The neighbours that are road: north 1, east 2, south 4, west 8.
 * @returns {{ piece: Piece, turns: number }}
 */
export function roadPiece(mask) {
  checkInteger('mask', mask, 0, 15)
  return { piece: PIECES[mask], turns: TURNS[mask] }
}
