// The linework of survey mode, from the bottom up: grid, lot lines, contours, their labels, and the sketches.

import { CONTOUR, DANGER, ROAD_INKS } from '../common/palette.js'
import { boundsOf, centreline, cornersOf, meet, METRE, trace } from '../common/plane.js'
import { WARNING } from './pen.js'

/** @import { Bounds, Point } from 'city-layout' */
/** @import { DrawnRoad, Tile, Update } from '../common/messages.js' */
/** @import { Pen } from './pen.js' */

/** The cell of the grid that sketches snap to, and every so many lines a heavier one. */
const GRID = { cell: 10 * METRE, heavyEvery: 10, closestPixels: 7 }
const HEAVY_CONTOUR_EVERY = 50 * METRE
/** Lots are not outlined, nor light contours drawn, where a pixel covers more ground than this. */
const COARSEST_PIXEL = { lots: 2.5 * METRE, contours: 12 * METRE }
const LABEL_PIXELS = { apart: 130, ofWarnings: 44 }

/**
 * @param {Float32Array | Float64Array} pairs
 * @returns {Point[]}
 */
const pointsOf = (pairs) =>
  Array.from({ length: pairs.length / 2 }, (_, i) => [pairs[2 * i], pairs[2 * i + 1]])

/** @param {Pick<Tile, 'contours' | 'lots'>} tile */
function pathsOf({ contours, lots }) {
  const paths = { lots: new Path2D(), light: new Path2D(), heavy: new Path2D() }
  for (const ring of lots) trace(pointsOf(ring), true, paths.lots)
  for (const { points, closed, elevation } of contours)
    trace(pointsOf(points), closed, elevation % HEAVY_CONTOUR_EVERY ? paths.light : paths.heavy)
  return paths
}

/** @param {DrawnRoad} drawn */
export function chartRoad(drawn) {
  const line = centreline(drawn.road)
  const steepPath = drawn.steep.reduce((path, segment) => trace(segment, false, path), new Path2D())
  return { ...drawn, line, bounds: boundsOf(line), path: trace(line), steepPath }
}

/** @typedef {ReturnType<typeof chartRoad>} ChartRoad */

/**
 * Returns a test that passes a point only if none has passed near it.
 * @param {number} gap
 */
function spacer(gap) {
  /** @type {Point[]} */
  const placed = []
  return (/** @type {Point} */ [x, z]) =>
    placed.every((other) => Math.abs(other[0] - x) > gap || Math.abs(other[1] - z) > gap / 2) &&
    placed.push([x, z]) > 0
}

/** @param {Pen} pen */
function drawGrid(pen) {
  const [west, south, east, north] = pen.view
  let cell = GRID.cell
  while (cell < GRID.closestPixels * pen.pixelSize) cell *= GRID.heavyEvery
  for (const [step, alpha] of [
    [cell, cell === GRID.cell ? 0.11 : 0.2],
    [cell * GRID.heavyEvery, 0.2],
  ]) {
    // prettier-ignore
    const rule = (/** @type {Bounds} */ [x0, z0, x1, z1]) => pen.stroke(trace([[x0, z0], [x1, z1]]), '#33648f', 1, { alpha })
    for (let x = Math.ceil(west / step) * step; x < east; x += step) rule([x, south, x, north])
    for (let z = Math.ceil(south / step) * step; z < north; z += step) rule([west, z, east, z])
  }
}

export class Chart {
  /** @type {Map<string, Omit<Tile, 'meshes'> & { paths?: ReturnType<typeof pathsOf> }>} */
  tiles = new Map()
  /** @type {Map<string, ChartRoad>} */
  roads = new Map()

  /** @param {Update} update */
  apply({ opened, allTiles, tiles, roads, removedRoads }) {
    if (allTiles) this.tiles.clear()
    if (opened) this.roads.clear()
    for (const { meshes: _, ...tile } of tiles) this.tiles.set(tile.key, tile)
    for (const id of removedRoads) this.roads.delete(id)
    for (const drawn of roads) this.roads.set(drawn.road.id, chartRoad(drawn))
  }

  /** @param {Pen} pen */
  draw(pen) {
    drawGrid(pen)
    const view = boundsOf(cornersOf(pen.view), 100 * METRE)
    const tiles = [...this.tiles.values()].filter(({ bounds }) => meet(bounds, view))
    for (const tile of tiles) {
      const { lots, light, heavy } = (tile.paths ??= pathsOf(tile))
      if (pen.pixelSize < COARSEST_PIXEL.lots)
        pen.stroke(lots, '#5d4f3c', Math.min(1, (0.6 * METRE) / pen.pixelSize), { alpha: 0.45 })
      if (pen.pixelSize < COARSEST_PIXEL.contours) pen.stroke(light, CONTOUR, 1, { alpha: 0.75 })
      pen.stroke(heavy, CONTOUR, 1.8, { alpha: 0.8 })
    }
    const hasRoom = spacer(LABEL_PIXELS.apart * pen.pixelSize)
    for (const { elevation, labels } of tiles.flatMap(({ contours }) => contours)) {
      if (elevation % HEAVY_CONTOUR_EVERY && pen.pixelSize >= COARSEST_PIXEL.contours) continue
      for (const { point, direction } of labels)
        if (hasRoom(point)) pen.label(`${elevation / METRE} m`, point, '#7d4f20', direction)
    }
    this.#drawRoads(pen, view)
  }

  /** @type {(pen: Pen, view: Bounds) => void} */
  #drawRoads(pen, view) {
    const roads = [...this.roads.values()].filter(({ bounds }) => meet(bounds, view))
    const thinning = Math.min(1, Math.sqrt(METRE / pen.pixelSize))
    for (const { road, path } of roads)
      pen.stroke(path, ROAD_INKS[road.class], thinning * (road.class === 'local' ? 1.2 : 2), {
        dash: road.level < 0 ? [5, 5] : [],
      })
    const steep = roads.filter(({ grade }) => grade.violation)
    for (const { steepPath } of steep) pen.stroke(steepPath, DANGER, thinning * 4.5)
    const hasRoom = spacer(2 * LABEL_PIXELS.ofWarnings * pen.pixelSize)
    for (const road of steep) {
      const [point] = road.steep[road.steep.length >> 1]
      if (hasRoom(point)) pen.symbol(point, WARNING, DANGER, '#fff')
    }
  }
}
