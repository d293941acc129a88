// The town that the page opens on: hills, a river, streets and zones, all from one seed.

import { generateCity, generateTerrain, PATTERNS, Surveyor, zoningCode } from 'city-layout'
import { METRE } from '../common/plane.js'
import { chance, pick, ramp } from './chance.js'

/** @import { Point, Rules, Zone } from 'city-layout' */

/** @type {Rules} For land that no zone covers. */
export const UNZONED = { setbacks: { front: 300, side: 150, rear: 400 }, maxLotCoverage: 0.35, maxFloors: 3 }

/** Towers that stand apart, in place of the built-in downtown's solid blocks. */
const CODE = {
  downtown: {
    ...zoningCode.downtown,
    setbacks: { front: 100, side: 250, rear: 300 },
    maxLotCoverage: 0.6,
    minFloors: 3,
    maxFloors: 22,
  },
}

const CELL = 10 * METRE
const HALF_RIVER = 26 * METRE
/** How steeply the valley's sides rise, under the hills. */
const VALLEY_GRADE = 0.05
const NAME_STARTS = ['Alder', 'Bram', 'Cold', 'Elm', 'Fern', 'Hart', 'Kings', 'Mill', 'Oak', 'Stan', 'Thorn']
const NAME_ENDS = ['bridge', 'ford', 'water', 'bourne', 'dale', 'wick', 'combe']

/**
 * A rough circle.
 * @param {Point} centre
 * @param {number} radius
 * @param {number} phase From 0 to 1.
 * @returns {Point[]}
 */
function blob([x, z], radius, phase) {
  return Array.from({ length: 28 }, (_, i) => {
    const angle = (2 * Math.PI * i) / 28
    const reach =
      radius * (1 + 0.1 * Math.sin(2 * angle + 7 * phase) + 0.06 * Math.sin(3 * angle + 40 * phase))
    return [Math.round(x + reach * Math.cos(angle)), Math.round(z + reach * Math.sin(angle))]
  })
}

/**
 * Hills that grow towards the north, with a valley cut through them.
 * @param {number} seed
 * @param {number} radius The town's.
 * @param {(x: number) => number} riverAt
 */
function valley(seed, radius, riverAt) {
  const half = Math.round((2 * radius) / CELL) * CELL
  const columns = (2 * half) / CELL + 1
  const shape = { relief: 0.3 * radius, hillSize: 1.2 * radius }
  const terrain = generateTerrain({ seed, columns, cellSize: CELL, origin: [-half, -half], ...shape })
  terrain.heights = terrain.heights.map((hill, i) => {
    const [x, z] = [(i % columns) * CELL - half, Math.floor(i / columns) * CELL - half]
    const inland = Math.abs(z - riverAt(x)) - HALF_RIVER
    const highlands = 0.27 + 1.05 * ramp(radius, 2.2 * radius, z + 0.25 * Math.abs(x))
    return VALLEY_GRADE * Math.max(0, inland) + hill * highlands * ramp(0, radius, inland)
  })
  const course = Array.from({ length: (columns + 1) / 2 }, (_, i) => 2 * i * CELL - half)
  /** @type {(side: number) => Point[]} */
  const shore = (side) => course.map((x) => [x, Math.round(riverAt(x) + side * HALF_RIVER)])
  return { terrain, river: [...shore(-1), ...shore(1).reverse()] }
}

/**
 * Rings of falling density, with a park and works.
 * @param {number} radius
 * @param {(n: number) => number} roll
 * @returns {Zone[]}
 */
function zonesOf(radius, roll) {
  const side = roll(20) < 0.5 ? -1 : 1
  /** @type {[code: string, x: number, z: number, size: number][]} In radii. */
  const places = [
    ['detached', 0, 0, 1.2],
    ['terrace', 0, 0.05, 0.66],
    ['apartments', 0, 0.08, 0.42],
    ['commercial', 0.3 * side, -0.03, 0.19],
    ['downtown', 0, 0.08, 0.2],
    ['industrial', 0.85 * side, -0.15, 0.24],
    ['park', -0.48 * side, 0.1, 0.15],
  ]
  return places.map(([code, x, z, size], i) => ({
    code,
    polygon: blob([x * radius, z * radius], size * radius, roll(30 + i)),
  }))
}

/**
 * @param {number} seed A whole number.
 * @param {number} across The town's width.
 */
export function generateTown(seed, across) {
  const roll = (/** @type {number} */ n) => chance(seed, n)
  const radius = across / 2
  const riverAt = (/** @type {number} */ x) =>
    radius * (-0.36 + 0.14 * Math.sin((2.4 * x) / radius + 6 * roll(1))) + 0.3 * (roll(2) - 0.5) * x
  const { terrain, river } = valley(seed, radius, riverAt)
  const site = { seed, code: CODE, obstacles: [river], zones: zonesOf(radius, roll) }
  const pattern = PATTERNS[(seed + PATTERNS.length - 1) % PATTERNS.length]
  const { roads } = generateCity({ ...site, pattern, terrain, boundary: blob([0, 0], radius, roll(3)) })
  return {
    surveyor: new Surveyor({ ...site, terrain, sketches: roads, rules: UNZONED }),
    name: pick(NAME_STARTS, roll(4)) + pick(NAME_ENDS, roll(5)),
  }
}
