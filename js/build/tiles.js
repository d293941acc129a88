// Which of a plat's things belong to a tile.

import { emptyBounds, growBounds, joinBounds } from '../geometry/bounds.js'
import { packRoads } from '../geometry/roads.js'
import { flattenPoints } from '../geometry/shapes.js'
import { roadBounds } from '../plat/corridor.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Plat, PlatRoad } from '../plat/types.js' */

/** @type {WeakMap<object, Float64Array>} The bounds of each item of a list, so that only its first tile reads them all. */
const knownBoxes = /* @__PURE__ */ new WeakMap()

/**
 * @template T
 * @param {readonly T[]} list
 * @param {(item: T) => Bounds} measure
 */
function boxesOf(list, measure) {
  const known = knownBoxes.get(list)
  if (known?.length === 4 * list.length) return known
  const boxes = new Float64Array(4 * list.length)
  for (let i = 0; i < list.length; i++) boxes.set(measure(list[i]), 4 * i)
  knownBoxes.set(list, boxes)
  return boxes
}

/**
 * @param {string} name
 * @param {Point[]} ring
 */
function ringBox(name, ring) {
  const box =
    Array.isArray(ring) && ring.every(Array.isArray) ? growBounds(emptyBounds(), ring) : emptyBounds()
  if (!Number.isFinite(box[2] - box[0] + box[3] - box[1])) flattenPoints(name, ring, 3)
  return box
}

/**
 * The items whose boxes are centred in a tile, which holds only its west and south edges.
 * @template T
 * @param {readonly T[]} list
 * @param {Float64Array} boxes
 * @param {Bounds} tile
 * @param {Bounds} reach Grown to hold them.
 */
function centredIn(list, boxes, [west, south, east, north], reach) {
  /** @type {T[]} */
  const found = []
  for (let at = 0; at < boxes.length; at += 4) {
    const x = (boxes[at] + boxes[at + 2]) / 2
    const z = (boxes[at + 1] + boxes[at + 3]) / 2
    if (!(x >= west && x < east && z >= south && z < north)) continue
    found.push(list[at / 4])
    joinBounds(reach, [boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]])
  }
  return found
}

/**
 * @param {readonly PlatRoad[]} roads
 * @param {Bounds} tile
 * @param {Bounds} reach Grown to hold their parts within the tile.
 */
function roadsNear(roads, tile, reach) {
  // Packing is what checks roads, which must be sound to be measured.
  if (!knownBoxes.has(roads)) packRoads(roads)
  const boxes = boxesOf(roads, roadBounds)
  return roads.filter((_, i) => {
    const west = Math.max(boxes[4 * i], tile[0])
    const south = Math.max(boxes[4 * i + 1], tile[1])
    const east = Math.min(boxes[4 * i + 2], tile[2])
    const north = Math.min(boxes[4 * i + 3], tile[3])
    if (west > east || south > north) return false
    joinBounds(reach, [west, south, east, north])
    return true
  })
}

/**
 * The areas that a tile owns, the roads that may have pieces in it, and how far they all reach.
 * @param {Plat} plat
 * @param {Bounds} tile
 */
export function contentsOf({ parcels, yards, obstacles = [], roads }, tile) {
  const reach = emptyBounds()
  /** @type {<T>(list: readonly T[], name: string, outlineOf: (item: T) => Point[]) => T[]} */
  const owned = (list, name, outlineOf) =>
    centredIn(
      list,
      boxesOf(list, (item) => ringBox(name, outlineOf(item))),
      tile,
      reach,
    )
  return {
    parcels: owned(parcels, "a parcel's basePolygon", (parcel) => parcel?.basePolygon),
    yards: owned(yards, "a yard's polygon", (yard) => yard?.polygon),
    obstacles: owned(obstacles, "an obstacle's polygon", (obstacle) => obstacle?.polygon),
    roads: roadsNear(roads, tile, reach),
    reach,
  }
}
