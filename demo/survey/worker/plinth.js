// The sides of the terrain, which make it look like a model cut from the ground.

import { extentOf, heightAt } from '../common/ground.js'
import { mix, SOIL, SURFACES } from '../common/palette.js'
import { cornersOf, distance, longerSide, METRE, middleOf } from '../common/plane.js'
import { joinParts } from './triangles.js'

/** @import { Terrain } from 'city-layout' */

/** How far the sides go below the lowest edge, as a share of the terrain's width. */
const DEPTH_SHARE = 0.02

/** @param {Terrain} terrain */
export function plinthOf(terrain) {
  const extent = extentOf(terrain)
  const origin = middleOf(extent)
  const sides = cornersOf(extent).map((from, i, corners) => {
    const to = corners[(i + 1) % 4]
    const cells = Math.round(distance(from, to) / terrain.cellSize)
    const [dx, dz] = [0, 1].map((axis) => Math.sign(to[axis] - from[axis]))
    const rim = Array.from({ length: cells + 1 }, (_, n) => {
      const [x, z] = [from[0] + dx * n * terrain.cellSize, from[1] + dz * n * terrain.cellSize]
      return [x - origin[0], heightAt(terrain, [x, z]), origin[1] - z].map((at) => at / METRE)
    })
    return { rim, normal: [dz, 0, dx] }
  })
  const lowest = sides.flatMap(({ rim }) => rim).reduce((low, [, y]) => Math.min(low, y), Infinity)
  const base = lowest - (DEPTH_SHARE * longerSide(extent)) / METRE
  const mesh = joinParts(
    sides.map(({ rim, normal }) => ({
      shape: {
        positions: new Float32Array(rim.flatMap(([x, y, z]) => [x, y, z, x, base, z])),
        normals: new Float32Array(rim.flatMap(() => [...normal, ...normal])),
        indices: new Uint32Array(rim.slice(1).flatMap((_, n) => [0, 1, 3, 0, 3, 2].map((i) => 2 * n + i))),
      },
      paint(look, i) {
        look.play = mix(SOIL, 0xffffff, 0.3 * (i % 2))
        look.plan = SURFACES.ground[1]
      },
    })),
  )
  return { origin, mesh }
}
