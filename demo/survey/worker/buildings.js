// Dresses the walls and roofs of a `platMesh`, and gives houses pitched roofs.

import { mix } from '../common/palette.js'
import { distance, METRE } from '../common/plane.js'
import { joinParts } from './triangles.js'

/** @import { PlatMesh, Point } from 'city-layout' */
/** @import { Look } from './tile.js' */
/** @import { Part } from './triangles.js' */

const MOST_PITCHED_FLOORS = 3
/** In metres. */
const HIGHEST_RIDGE = 3.2
const PLAN_SHADOW = 0x5c3a2c

/** @type {(a: number[], b: number[], share: number) => number[]} */
const between = (a, b, share) => a.map((at, axis) => at + (b[axis] - at) * share)

/**
 * The four faces of a hipped roof, each counter-clockwise from outside.
 * @param {Point[]} footprint Of four corners.
 * @param {Point} origin
 * @param {number} eaves
 */
function hippedRoof(footprint, origin, eaves) {
  const sides = [distance(footprint[0], footprint[1]), distance(footprint[1], footprint[2])]
  const first = sides[0] >= sides[1] ? 0 : 1
  const [a, b, c, d] = footprint.map((_, i) => {
    const [x, z] = footprint[(first + i) % 4]
    return [(x - origin[0]) / METRE, eaves, (origin[1] - z) / METRE]
  })
  const [long, short] = [sides[first], sides[1 - first]]
  const ends = [between(d, a, 0.5), between(b, c, 0.5)]
  for (const end of ends) end[1] += Math.min(HIGHEST_RIDGE, (0.36 * short) / METRE)
  const hip = (0.32 * short) / long
  const [near, far] = [between(ends[0], ends[1], hip), between(ends[1], ends[0], hip)]
  return [
    [a, b, far, near],
    [b, c, far],
    [c, d, near, far],
    [d, a, near],
  ]
}

/** @param {number[][]} face */
function normalOf([a, b, c]) {
  const [u, v] = [b, c].map((corner) => corner.map((at, axis) => at - a[axis]))
  const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]]
  const length = Math.hypot(...normal)
  return normal.map((part) => part / length)
}

/**
 * The height of each parcel's flat roof.
 * @param {PlatMesh} mesh
 */
function topsOf({ groups }) {
  const roofs = groups.find(({ material }) => material === 'roof')
  /** @type {number[]} */
  const tops = []
  roofs?.parcels.forEach((owner, i) => (tops[owner] = roofs.positions[3 * i + 1]))
  return tops
}

/**
 * @param {PlatMesh} mesh
 * @param {Look[]} looks For each of its parcels.
 */
export function pitchedRoofs(mesh, looks) {
  const tops = topsOf(mesh)
  /** @type {number[][]} */
  const [positions, normals, indices, parcels] = [[], [], [], []]
  looks.forEach(({ style, parcel: { building } }, owner) => {
    if (!style.pitched || building?.footprint.length !== 4 || building.floors > MOST_PITCHED_FLOORS) return
    for (const face of hippedRoof(building.footprint, mesh.origin, tops[owner])) {
      const [first, normal] = [parcels.length, normalOf(face)]
      face.forEach((corner, i) => {
        positions.push(...corner)
        normals.push(...normal)
        parcels.push(owner)
        if (i > 1) indices.push(first, first + i - 1, first + i)
      })
    }
  })
  return {
    positions: new Float32Array(positions),
    normals: new Float32Array(normals),
    indices: new Uint32Array(indices),
    parcels,
  }
}

/**
 * A wall's details are the floors below its top, and the floors that it has.
 * @param {PlatMesh} mesh
 * @param {Look[]} looks For each of its parcels.
 */
export function buildingsOf(mesh, looks) {
  const [walls, roofs] = ['wall', 'roof'].map((name) => mesh.groups.find(({ material }) => material === name))
  if (!walls || !roofs) return undefined
  const tops = topsOf(mesh)
  const plans = looks.map(({ style }) => mix(style.plan, PLAN_SHADOW, 0.28))

  /** @type {Part['paint']} */
  const paintWall = (look, i) => {
    const owner = walls.parcels[i]
    const { parcel, wall } = looks[owner]
    look.play = wall
    look.plan = plans[owner]
    look.u = (METRE * (tops[owner] - walls.positions[3 * i + 1])) / parcel.rules.floorHeight
    look.v = parcel.building?.floors ?? 0
  }
  /** @type {Part[]} */
  const parts = [roofs, pitchedRoofs(mesh, looks)].map((shape) => ({
    shape,
    paint(look, i) {
      look.play = looks[shape.parcels[i]].roof
      look.plan = plans[shape.parcels[i]]
    },
  }))
  return joinParts([{ shape: walls, paint: paintWall }, ...parts], true)
}
