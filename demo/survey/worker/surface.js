// Colours the flat materials of a `platMesh`: ground, lots, water, roads and paving.

import { FOREST_FLOOR, MEADOW, mix, ROCK, SURFACES } from '../common/palette.js'
import { METRE } from '../common/plane.js'
import { patches, ramp, woodland } from './chance.js'
import { joinParts } from './triangles.js'

/** @import { PlatMesh, Point } from 'city-layout' */
/** @import { Look } from './tile.js' */
/** @import { Group, Part } from './triangles.js' */

/** @typedef {{ wooded: boolean, patchSize: number }} Scenery `patchSize` is how far apart greener and drier grass are. */

const LAYERS = Object.keys(SURFACES)

/**
 * @param {Group} ground
 * @param {number} vertex
 * @param {Point} origin
 * @param {Scenery} scenery
 */
function grassAt({ positions, normals }, vertex, origin, { wooded, patchSize }) {
  const [x, z] = [origin[0] + METRE * positions[3 * vertex], origin[1] - METRE * positions[3 * vertex + 2]]
  const grass = mix(SURFACES.ground[0], MEADOW, ramp(0.3, 0.9, patches(x, z, patchSize)))
  const floor = wooded ? mix(grass, FOREST_FLOOR, 0.8 * woodland(x, z)) : grass
  return mix(floor, ROCK, ramp(0.95, 0.78, normals[3 * vertex + 1]))
}

/**
 * @param {PlatMesh} mesh
 * @param {Look[]} looks For each of its parcels.
 * @param {Scenery} scenery
 */
export function surfaceOf({ groups, origin }, looks, scenery) {
  const lots = looks.map(({ style, shade }) =>
    mix(style.lot, shade < 0.5 ? FOREST_FLOOR : MEADOW, Math.abs(shade - 0.5)),
  )
  const flat = groups.filter(({ material }) => material in SURFACES)
  return joinParts(
    flat.map((shape) => {
      const { material, parcels } = shape
      const [play, plan] = SURFACES[material]
      const layer = LAYERS.indexOf(material)
      /** @type {Part['paint']} */
      const paint = (look, i) => {
        look.layer = layer
        look.plan = material === 'lot' ? looks[parcels[i]].style.plan : plan
        if (material === 'ground') look.play = grassAt(shape, i, origin, scenery)
        else look.play = material === 'lot' ? lots[parcels[i]] : play
      }
      return { shape, paint }
    }),
  )
}
