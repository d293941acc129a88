// Scenery: trees in gardens, parks and woods, wherever nothing else stands.

import { extentOf, heightAt } from '../common/ground.js'
import { LEAVES, mix, styleOf } from '../common/palette.js'
import { boundsOf, centreline, cornersOf, meet, METRE, trace, traceArea, widthOf } from '../common/plane.js'
import { chance, pick, woodland } from './chance.js'
import { joinParts } from './triangles.js'

/** @import { Bounds, Point, Terrain } from 'city-layout' */
/** @import { Contents } from './contents.js' */

const SPACING = 12.5 * METRE
const PIXEL = 2 * METRE
/** How far a trunk keeps from walls and kerbs. */
export const CLEARANCE = 3.5 * METRE
const STRAY_SHARE = 0.012
const PLANTED_IN_PARKS = 0.3

const SIDES = 5
/** A crown of radius 1: its tip, then rings of [height, radius] down to the ground. */
const CROWN = [[0, 2.3, 0]].concat(
  [
    [1.85, 0.78],
    [0.95, 1],
    [-0.1, 0.12],
  ].flatMap(([y, radius], ring) =>
    Array.from({ length: SIDES }, (_, i) => {
      const angle = (2 * Math.PI * (i + ring / 2)) / SIDES
      return [radius * Math.cos(angle), y, -radius * Math.sin(angle)]
    }),
  ),
)
const CROWN_NORMALS = CROWN.flatMap(([x, y, z]) =>
  [x, y - 0.8, z].map((at) => at / Math.hypot(x, y - 0.8, z)),
)
const CROWN_INDICES = Array.from({ length: SIDES }, (_, i) => {
  const [a, b] = [1 + i, 1 + ((i + 1) % SIDES)]
  const band = (/** @type {number} */ up) => [a, a + SIDES, b, b, a + SIDES, b + SIDES].map((at) => at + up)
  return [0, a, b, ...band(0), ...band(SIDES)]
}).flat()

/**
 * Paints a tile from above: red is open land, and green the share of a lot that is planted.
 * @param {Bounds} bounds
 * @param {Contents} contents
 * @param {Terrain} terrain
 */
function plantingMap([west, south, east], { parcels, roads, obstacles }, terrain) {
  const size = Math.ceil((east - west) / PIXEL)
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(size, size).getContext('2d', { willReadFrequently: true })
  )
  pen.setTransform(1 / PIXEL, 0, 0, 1 / PIXEL, -west / PIXEL, -south / PIXEL)
  pen.fillStyle = '#f00'
  pen.fill(trace(cornersOf(extentOf(terrain))))
  pen.fillStyle = `rgb(0 ${255 * PLANTED_IN_PARKS} 0)`
  for (const park of obstacles.filter(({ dry }) => dry)) pen.fill(traceArea(park), 'evenodd')
  for (const { zone, basePolygon } of parcels) {
    pen.fillStyle = `rgb(0 ${255 * styleOf(zone).trees} 0)`
    pen.fill(trace(basePolygon))
  }
  pen.fillStyle = '#000'
  pen.lineCap = pen.lineJoin = 'round'
  pen.lineWidth = 2 * CLEARANCE
  const built = parcels.flatMap(({ building, parking }) => [
    ...(building ? [building.footprint] : []),
    ...(parking?.stalls.length ? [parking.driveway, ...parking.aisles, ...parking.stalls] : []),
  ])
  const water = obstacles.filter(({ dry }) => !dry)
  for (const path of [...water.map(traceArea), ...built.map((ring) => trace(ring, true))]) {
    pen.fill(path, 'evenodd')
    pen.stroke(path)
  }
  for (const road of roads.filter(({ level }) => level >= 0)) {
    pen.lineWidth = widthOf(road) + 2 * CLEARANCE
    pen.stroke(trace(centreline(road)))
  }
  const { data } = pen.getImageData(0, 0, size, size)
  return (/** @type {Point} */ [x, z]) => {
    const at = 4 * (Math.floor((z - south) / PIXEL) * size + Math.floor((x - west) / PIXEL))
    return { open: data[at] === 255, planted: data[at + 1] / 255 }
  }
}

/**
 * @param {Bounds} bounds
 * @param {Point} origin
 * @param {Contents} contents
 * @param {Terrain} terrain
 * @param {boolean} wooded Whether open land has trees too.
 */
export function treesOf(bounds, origin, contents, terrain, wooded) {
  const obstacles = contents.obstacles.filter(({ polygon, dry }) => !dry || meet(boundsOf(polygon), bounds))
  if (!wooded && !contents.parcels.length && !obstacles.some(({ dry }) => dry)) return undefined
  const landAt = plantingMap(bounds, { ...contents, obstacles }, terrain)
  const [west, south, east, north] = bounds.map((side) => Math.round(side / SPACING))
  /** @type {{ point: Point, size: number, leaf: number }[]} */
  const trees = []
  for (let j = south; j < north; j++)
    for (let i = west; i < east; i++) {
      /** @type {Point} */
      const point = [(i + chance(i, j, 1)) * SPACING, (j + chance(i, j, 2)) * SPACING]
      const { open, planted } = landAt(point)
      if (chance(i, j, 3) >= (open && wooded ? STRAY_SHARE + 0.8 * woodland(...point) : planted)) continue
      trees.push({
        point,
        size: (open ? 3.6 : 2.3) * (1 + 0.6 * chance(i, j, 4)),
        leaf: pick(LEAVES, chance(i, j, 5)),
      })
    }

  const positions = new Float32Array(3 * CROWN.length * trees.length)
  const normals = new Float32Array(positions.length)
  const indices = new Uint32Array(CROWN_INDICES.length * trees.length)
  trees.forEach(({ point, size }, n) => {
    const foot = [point[0] - origin[0], heightAt(terrain, point), origin[1] - point[1]]
    const first = n * CROWN.length
    for (let i = 0; i < 3 * CROWN.length; i++)
      positions[3 * first + i] = foot[i % 3] / METRE + size * CROWN[Math.floor(i / 3)][i % 3]
    normals.set(CROWN_NORMALS, 3 * first)
    CROWN_INDICES.forEach((corner, i) => (indices[n * CROWN_INDICES.length + i] = first + corner))
  })
  return joinParts([
    {
      shape: { positions, normals, indices },
      paint(look, i) {
        const { leaf } = trees[Math.floor(i / CROWN.length)]
        look.play = look.plan = mix(leaf, 0x24452e, 0.5 - CROWN[i % CROWN.length][1] / 4)
      },
    },
  ])
}
