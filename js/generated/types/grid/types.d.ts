/** @import { Seed } from '../base/seed.js' */
import type { Seed } from '../base/seed.js';
export type Direction = 'n' | 'e' | 's' | 'w';
export type Piece = 'single' | 'end' | 'straight' | 'bend' | 'tee' | 'cross';
export type GridRect = {
    x: number;
    z: number;
    width: number;
    depth: number;
};
export type CityOptions = {
    /**
     * Cells from west to east.
     */
    width: number;
    /**
     * Cells from south to north.
     */
    depth: number;
    /**
     * The same seed gives the same city. Default 1.
     */
    seed?: Seed;
    /**
     * No road is placed so as to leave a block narrower than this. Default 3.
     */
    blockMin?: number;
    /**
     * Blocks wider than this are split. Default 6.
     */
    blockMax?: number;
    /**
     * Cells of street per lot, as `[least, most]`. Default [1, 2].
     */
    lotWidth?: number | readonly number[];
    /**
     * Cells from a lot's street to its back. Default 2.
     */
    lotDepth?: number;
    /**
     * Whether a road runs round the grid's edge. Default true.
     */
    ring?: boolean;
    /**
     * Return only the road cells in this rectangle and the
     * blocks that touch it, or with `owned` the blocks whose south-west cell is in it.
     */
    window?: GridRect & {
        owned?: boolean;
    };
};
export type GridRoad = {
    x: number;
    z: number;
    piece: Piece;
    /**
     * Quarter turns from the piece's canonical pose, clockwise from above.
     */
    turns: number;
    /**
     * Its road neighbours: north 1, east 2, south 4, west 8.
     */
    mask: number;
};
export type GridLot = {
    x: number;
    z: number;
    /**
     * Its extent along x, whichever way it faces.
     */
    width: number;
    /**
     * Its extent along z.
     */
    depth: number;
    /**
     * Where its street is.
     */
    front: Direction;
    corner: boolean;
    /**
     * A corner lot's other street.
     */
    side?: Direction;
    /**
     * An index into `blocks`.
     */
    block: number;
};
export type GridYard = GridRect & {
    block: number;
};
export type City = {
    /**
     * The whole grid's, with a window too.
     */
    width: number;
    depth: number;
    roads: GridRoad[];
    blocks: GridRect[];
    lots: GridLot[];
    yards: GridYard[];
    /**
     * The window clipped to the grid, if one was asked for.
     */
    window?: GridRect;
};
export type RectColumns = {
    count: number;
    x: Int32Array;
    z: Int32Array;
    width: Uint16Array;
    depth: Uint16Array;
};
export type CityBuffers = {
    width: number;
    depth: number;
    roads: {
        count: number;
        x: Int32Array;
        z: Int32Array;
        mask: Uint8Array;
    };
    blocks: RectColumns;
    /**
     * `front` and `side`
     * are bits as in a road's mask; `side` is 0 unless the lot is a corner.
     */
    lots: RectColumns & {
        front: Uint8Array;
        side: Uint8Array;
        block: Int32Array;
    };
    yards: RectColumns & {
        block: Int32Array;
    };
    /**
     * A `CellKind` for each cell of `window`, row by row from the south.
     */
    cells: Uint8Array;
    /**
     * The window clipped to the grid, or else the whole grid.
     */
    window: GridRect;
    /**
     * Holds all the arrays.
     */
    buffer: ArrayBuffer;
};
/** @typedef {'n' | 'e' | 's' | 'w'} Direction North is +z and east is +x. */
/** @typedef {'single' | 'end' | 'straight' | 'bend' | 'tee' | 'cross'} Piece */
/**
 * A rectangle of cells; `x` and `z` are its south-west cell.
 * @typedef {{ x: number, z: number, width: number, depth: number }} GridRect
 */
/**
 * @typedef {object} CityOptions
 * @property {number} width Cells from west to east.
 * @property {number} depth Cells from south to north.
 * @property {Seed} [seed] The same seed gives the same city. Default 1.
 * @property {number} [blockMin] No road is placed so as to leave a block narrower than this. Default 3.
 * @property {number} [blockMax] Blocks wider than this are split. Default 6.
 * @property {number | readonly number[]} [lotWidth] Cells of street per lot, as `[least, most]`. Default [1, 2].
 * @property {number} [lotDepth] Cells from a lot's street to its back. Default 2.
 * @property {boolean} [ring] Whether a road runs round the grid's edge. Default true.
 * @property {GridRect & { owned?: boolean }} [window] Return only the road cells in this rectangle and the
 *   blocks that touch it, or with `owned` the blocks whose south-west cell is in it.
 */
/**
 * @typedef {object} GridRoad One cell of road.
 * @property {number} x
 * @property {number} z
 * @property {Piece} piece
 * @property {number} turns Quarter turns from the piece's canonical pose, clockwise from above.
 * @property {number} mask Its road neighbours: north 1, east 2, south 4, west 8.
 */
/**
 * @typedef {object} GridLot
 * @property {number} x
 * @property {number} z
 * @property {number} width Its extent along x, whichever way it faces.
 * @property {number} depth Its extent along z.
 * @property {Direction} front Where its street is.
 * @property {boolean} corner
 * @property {Direction} [side] A corner lot's other street.
 * @property {number} block An index into `blocks`.
 */
/** @typedef {GridRect & { block: number }} GridYard */
/**
 * @typedef {object} City
 * @property {number} width The whole grid's, with a window too.
 * @property {number} depth
 * @property {GridRoad[]} roads
 * @property {GridRect[]} blocks
 * @property {GridLot[]} lots
 * @property {GridYard[]} yards
 * @property {GridRect} [window] The window clipped to the grid, if one was asked for.
 */
/** @typedef {{ count: number, x: Int32Array, z: Int32Array, width: Uint16Array, depth: Uint16Array }} RectColumns */
/**
 * @typedef {object} CityBuffers
 * @property {number} width
 * @property {number} depth
 * @property {{ count: number, x: Int32Array, z: Int32Array, mask: Uint8Array }} roads
 * @property {RectColumns} blocks
 * @property {RectColumns & { front: Uint8Array, side: Uint8Array, block: Int32Array }} lots `front` and `side`
 *   are bits as in a road's mask; `side` is 0 unless the lot is a corner.
 * @property {RectColumns & { block: Int32Array }} yards
 * @property {Uint8Array} cells A `CellKind` for each cell of `window`, row by row from the south.
 * @property {GridRect} window The window clipped to the grid, or else the whole grid.
 * @property {ArrayBuffer} buffer Holds all the arrays.
 */
export {};
