// Which cells the map shows. Screen points are in pixels from the map's top left corner.

/** Zooming out stops here, while the map can still be redrawn as fast as it is dragged. */
const MOST_CELLS_SHOWN = 60_000
const LARGEST_SCALE = 96
const ENDLESS_SCALE = 16
const FIT_MARGIN = 0.9

/** Windows grow in steps of this many cells, so that most frames of a drag only move the last drawing. */
const WINDOW_STEP = 8

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high)

export class Camera {
  /** The point in the middle of the map, in cells. */
  x = 0
  z = 0
  /** Pixels a cell. */
  scale = 1
  grid = { width: 1, depth: 1 }
  screen = { width: 1, height: 1 }

  /** Shows the whole grid or, if it is too large for that, its middle. */
  reset() {
    const { grid, screen } = this
    const fit = FIT_MARGIN * Math.min(screen.width / grid.width, screen.height / grid.depth)
    this.scale = fit < this.#smallestScale ? ENDLESS_SCALE : fit
    this.moveTo(grid.width / 2, grid.depth / 2)
  }

  get #smallestScale() {
    return Math.sqrt((this.screen.width * this.screen.height) / MOST_CELLS_SHOWN)
  }

  /** @type {(x: number, z: number, scale?: number) => void} */
  moveTo = (x, z, scale = this.scale) => {
    this.x = clamp(x, 0, this.grid.width)
    this.z = clamp(z, 0, this.grid.depth)
    this.scale = clamp(scale, this.#smallestScale, LARGEST_SCALE)
  }

  /**
   * Moves the ground across the screen.
   * @param {number} right
   * @param {number} down
   */
  drag(right, down) {
    this.moveTo(this.x - right / this.scale, this.z + down / this.scale)
  }

  /**
   * Zooms about a screen point.
   * @param {number} factor
   */
  zoom(factor, left = this.screen.width / 2, top = this.screen.height / 2) {
    const before = this.groundAt(left, top)
    this.moveTo(this.x, this.z, this.scale * factor)
    const after = this.groundAt(left, top)
    this.moveTo(this.x + before.x - after.x, this.z + before.z - after.z)
  }

  /**
   * @param {number} left
   * @param {number} top
   */
  groundAt(left, top) {
    const { screen, scale } = this
    return { x: this.x + (left - screen.width / 2) / scale, z: this.z - (top - screen.height / 2) / scale }
  }

  /**
   * The CSS that lays an element over some cells.
   * @param {import('city-layout').GridRect} rect
   */
  styleOver({ x, z, width, depth }) {
    const { screen, scale } = this
    return {
      left: `${screen.width / 2 + (x - this.x) * scale}px`,
      top: `${screen.height / 2 - (z + depth - this.z) * scale}px`,
      width: `${width * scale}px`,
      height: `${depth * scale}px`,
    }
  }

  /** The cells on screen, and a few more. */
  get window() {
    const southWest = this.groundAt(0, this.screen.height)
    const northEast = this.groundAt(this.screen.width, 0)
    const [x, z] = [southWest.x, southWest.z].map((at) => Math.floor(at / WINDOW_STEP) * WINDOW_STEP)
    const [east, north] = [northEast.x, northEast.z].map((at) => Math.ceil(at / WINDOW_STEP) * WINDOW_STEP)
    return { x, z, width: east - x, depth: north - z }
  }
}
