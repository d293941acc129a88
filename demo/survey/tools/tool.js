// What the page asks of a tool.

/** @import { Point } from 'city-layout' */
/** @import { Pen } from '../view/pen.js' */
/** @import { Pixel } from '../view/rig.js' */

/**
 * @typedef {object} Drag
 * @property {(pixel: Pixel) => void} move
 * @property {(isComplete: boolean) => void} end Not complete if it never moved, or was interrupted.
 */

/**
 * @typedef {object} Tool
 * @property {(pixel: Pixel, keys: { shiftKey: boolean }) => Drag | undefined} [press] With no drag, the camera moves.
 * @property {(pixel: Pixel, keys: { shiftKey: boolean }) => void} [click]
 * @property {(pixel: Pixel | undefined) => void} [hover]
 * @property {(way: Point) => boolean} [nudge] Shift and an arrow. Returns whether it moved something.
 * @property {Record<string, () => void>} [keys] By `KeyboardEvent.key`, with `Ctrl+` for Ctrl or Cmd.
 * @property {(pen: Pen) => void} [draw]
 * @property {() => void} [refresh] The survey has changed.
 * @property {() => boolean} [takeBack] Drops the last point of what is unfinished. Returns whether there was one.
 * @property {() => void} [reset] Drops what is unfinished or selected.
 * @property {boolean} [worksInPlay]
 */

/** How near a pointer must come to a handle or a line, in pixels. */
export const REACH_PIXELS = 10
