// Divides the map into tiles, and keeps track of those that an edit has made stale.

import { extentOf } from '../common/ground.js'
import { boundsOf, cornersOf, longerSide, meet, METRE, middleOf } from '../common/plane.js'

/** @import { Bounds, Point, Terrain } from 'city-layout' */
/** @import { Tile } from '../common/messages.js' */

const SMALLEST_TILE = 250 * METRE
const MOST_TILES_ACROSS = 48
/** How far lots may lie from the centreline of their road. */
const LOT_REACH = 150 * METRE

export class Tiles {
  /** @type {Map<string, Bounds>} */
  #stale = new Map()
  /** @type {Map<string, { bounds: Bounds, reach: Bounds }>} A tile's lots and yards may overhang it. */
  #built = new Map()

  /**
   * All tiles start stale.
   * @param {Terrain} terrain
   * @param {readonly Point[][]} roads Their centrelines.
   */
  constructor(terrain, roads) {
    const boxes = [extentOf(terrain), ...roads.map((line) => boundsOf(line, LOT_REACH))]
    const across = longerSide(boundsOf(boxes.flatMap(cornersOf))) / SMALLEST_TILE / MOST_TILES_ACROSS
    this.side = SMALLEST_TILE * 2 ** Math.max(0, Math.ceil(Math.log2(across)))
    for (const box of boxes) this.touch(box)
  }

  /**
   * Marks the tiles under a box.
   * @param {Bounds} box
   */
  touch(box) {
    const { side } = this
    const [west, south, east, north] = box.map((edge) => Math.floor(edge / side))
    for (let j = south; j <= north; j++)
      for (let i = west; i <= east; i++)
        this.#stale.set(`${i},${j}`, [i * side, j * side, (i + 1) * side, (j + 1) * side])
  }

  /**
   * Marks the tile that draws an area.
   * @param {Point[]} outline
   */
  touchOwner(outline) {
    this.touch(boundsOf([middleOf(boundsOf(outline))]))
  }

  /**
   * Marks the tiles with anything that lies on the ground in a box.
   * @param {Bounds} box
   */
  touchGround(box) {
    for (const [key, { bounds, reach }] of this.#built) if (meet(reach, box)) this.#stale.set(key, bounds)
  }

  /**
   * @param {(key: string, bounds: Bounds, share: number) => Tile} build `share` is how much is done.
   * @returns {Tile[]}
   */
  rebuild(build) {
    const tiles = [...this.#stale].map(([key, bounds], i) => build(key, bounds, i / this.#stale.size))
    this.#stale.clear()
    for (const { key, bounds, origin, meshes } of tiles) {
      /** @type {Point[]} */
      const corners = (meshes.surface?.box ?? []).map(([x, , z]) => [
        origin[0] + METRE * x,
        origin[1] - METRE * z,
      ])
      this.#built.set(key, { bounds, reach: boundsOf(corners) })
    }
    return tiles
  }
}
