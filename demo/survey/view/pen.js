// Draws on a 2D canvas over the plan: shapes are in centimetres, and widths and text in pixels.

import { INK } from '../common/palette.js'
import { METRE } from '../common/plane.js'

/** @import { Bounds, Point } from 'city-layout' */
/** @import { Pixel, Rig } from './rig.js' */

const FONT = 'system-ui, sans-serif'
const LINE_HEIGHT = 18

export class Pen {
  #context
  #rig
  #isBlank = true

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Rig} rig
   */
  constructor(canvas, rig) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'))
    this.#rig = rig
  }

  get pixelSize() {
    return this.#rig.pixelSize
  }

  /** @returns {Bounds} The ground in view. */
  get view() {
    const { pose, width, height, pixelSize } = this.#rig
    const [x, z] = [METRE * pose.target.x, -METRE * pose.target.z]
    const [across, up] = [(pixelSize * width) / 2, (pixelSize * height) / 2]
    return [x - across, z - up, x + across, z + up]
  }

  /** @param {Point} point */
  pixelOf(point) {
    return this.#rig.pixelOf(point)
  }

  clear() {
    const { canvas } = this.#context
    const [width, height] = [this.#rig.width, this.#rig.height].map((side) =>
      Math.round(side * devicePixelRatio),
    )
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    else if (!this.#isBlank) this.#context.reset()
    this.#isBlank = true
  }

  /** @param {Pixel} pixel Becomes the origin. */
  #onScreen([x, y], alpha = 1) {
    const ratio = devicePixelRatio
    this.#isBlank = false
    this.#context.setTransform(ratio, 0, 0, ratio, ratio * x, ratio * y)
    this.#context.setLineDash([])
    return Object.assign(this.#context, { globalAlpha: alpha, lineJoin: 'round', lineCap: 'round' })
  }

  /** @param {number} alpha */
  #onMap(alpha) {
    const { pixelSize, view } = this
    const context = this.#onScreen([-view[0] / pixelSize, view[3] / pixelSize], alpha)
    context.scale(1 / pixelSize, -1 / pixelSize)
    return context
  }

  /**
   * @param {Path2D} path
   * @param {string} colour
   * @param {number} width
   * @param {{ alpha?: number, dash?: number[] }} [style]
   */
  stroke(path, colour, width, { alpha = 1, dash = [] } = {}) {
    const context = Object.assign(this.#onMap(alpha), {
      strokeStyle: colour,
      lineWidth: width * this.pixelSize,
    })
    context.setLineDash(dash.map((length) => length * this.pixelSize))
    context.stroke(path)
  }

  /** @type {(path: Path2D, colour: string, alpha: number) => void} */
  fill(path, colour, alpha) {
    Object.assign(this.#onMap(alpha), { fillStyle: colour }).fill(path, 'evenodd')
  }

  /**
   * A small shape of a fixed size, such as a handle.
   * @param {Point} point
   * @param {Path2D} shape In pixels about the point.
   * @param {string} fill
   * @param {string} edge
   */
  symbol(point, shape, fill, edge) {
    const context = this.#onScreen(this.pixelOf(point))
    Object.assign(context, { fillStyle: fill, strokeStyle: edge, lineWidth: 2 })
    context.fill(shape)
    context.stroke(shape)
  }

  /**
   * Text with a halo, kept upright.
   * @param {string} text
   * @param {Point} point
   * @param {string} colour
   * @param {Point} [direction]
   */
  label(text, point, colour, [dx, dz] = [1, 0]) {
    const context = this.#onScreen(this.pixelOf(point))
    context.rotate(dx < 0 ? Math.atan2(dz, -dx) : Math.atan2(-dz, dx))
    Object.assign(context, { font: `600 11px ${FONT}`, textAlign: 'center', textBaseline: 'middle' })
    Object.assign(context, { fillStyle: colour, strokeStyle: '#fffdf6', lineWidth: 3.5 })
    context.strokeText(text, 0, 0)
    context.fillText(text, 0, 0)
  }

  /**
   * Lines of text in a dark box beside a point, and inside the view.
   * @param {string[]} lines
   * @param {Point} point
   */
  tag(lines, point, colour = INK) {
    const [x, y] = this.pixelOf(point)
    const context = Object.assign(this.#onScreen([0, 0]), { font: `500 13px ${FONT}`, fillStyle: colour })
    const width = Math.max(...lines.map((line) => context.measureText(line).width)) + 18
    const height = LINE_HEIGHT * lines.length + 10
    const left = x + 18 + width < this.#rig.width ? x + 18 : x - 18 - width
    const top = y - 14 - height > 0 ? y - 14 - height : y + 14
    context.beginPath()
    context.roundRect(left, top, width, height, 7)
    context.fill()
    Object.assign(context, { fillStyle: '#fff', textAlign: 'left', textBaseline: 'middle' })
    lines.forEach((line, i) => context.fillText(line, left + 9, top + 5.5 + LINE_HEIGHT * (i + 0.5)))
  }
}

export const DOT = new Path2D('M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0')
export const RING = new Path2D('M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0')
export const DIAMOND = new Path2D('M0-8L8 0L0 8L-8 0Z')
export const SQUARE = new Path2D('M-5.5-5.5H5.5V5.5H-5.5Z')
export const WARNING = new Path2D('M0-7L7 5.5H-7Z')
