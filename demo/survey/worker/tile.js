// Builds all that is drawn of one tile, and the mesh of the selected lots.

import { contours, platMesh } from 'city-layout'
import { extentOf } from '../common/ground.js'
import { BROKEN, SELECTED, styleOf } from '../common/palette.js'
import { boundsOf, meet, METRE, middleOf } from '../common/plane.js'
import { buildingsOf, pitchedRoofs } from './buildings.js'
import { chance, pick } from './chance.js'
import { platOf } from './contents.js'
import { markingsOf } from './markings.js'
import { surfaceOf } from './surface.js'
import { treesOf } from './trees.js'
import { joinParts } from './triangles.js'

/** @import { Bounds, DevelopedParcel, Terrain } from 'city-layout' */
/** @import { Selection, Tile } from '../common/messages.js' */
/** @import { Contents } from './contents.js' */

/** @typedef {ReturnType<typeof lookOf>} Look */

/** Trees and road markings would be too many, and too small to see, on a map whose tiles are wider. */
const WIDEST_DETAILED_TILE = 500 * METRE

/** @param {DevelopedParcel} parcel */
function lookOf(parcel) {
  const style = styleOf(parcel.zone)
  const roll = (/** @type {number} */ n) => chance(...parcel.basePolygon[0], n)
  return { parcel, style, shade: roll(0), wall: pick(style.walls, roll(1)), roof: pick(style.roofs, roll(2)) }
}

/**
 * @param {string} key
 * @param {Bounds} bounds
 * @param {Contents} contents
 * @param {Terrain} terrain
 * @param {boolean} wooded
 * @returns {Tile}
 */
export function buildTile(key, bounds, contents, terrain, wooded) {
  const mesh = platMesh(platOf(contents), { terrain, ground: true, bounds })
  const byId = new Map(contents.parcels.map((parcel) => [parcel.id, parcel]))
  const parcels = mesh.parcelIds.flatMap((id) => byId.get(id) ?? [])
  const looks = parcels.map(lookOf)
  const side = bounds[2] - bounds[0]
  const isDetailed = side <= WIDEST_DETAILED_TILE
  if (isDetailed) mesh.groups.push(...markingsOf(contents.roads, bounds, terrain))
  const labelSpacing = Math.max(side, terrain.cellSize)
  return {
    key,
    bounds,
    origin: mesh.origin,
    meshes: {
      surface: surfaceOf(mesh, looks, { wooded, patchSize: side }),
      buildings: buildingsOf(mesh, looks),
      trees: isDetailed ? treesOf(bounds, mesh.origin, contents, terrain, wooded) : undefined,
    },
    contours: meet(bounds, extentOf(terrain)) ? contours(terrain, { bounds, labelSpacing }) : [],
    lots: parcels.map(({ basePolygon }) => new Float32Array(basePolygon.flat())),
    violations: parcels.flatMap(({ violations, basePolygon }) =>
      violations.length ? [middleOf(boundsOf(basePolygon))] : [],
    ),
  }
}

/**
 * The details of its mesh are metres along and across each parcel's construction grid.
 * @param {DevelopedParcel[]} parcels
 * @param {Terrain} terrain
 * @returns {Selection}
 */
export function buildSelection(parcels, terrain) {
  const whole = platMesh(platOf({ parcels }), { terrain })
  const { groups, origin } = whole
  const shown = groups.filter(({ material }) => ['lot', 'wall', 'roof'].includes(material))
  const mesh = joinParts(
    [...shown, pitchedRoofs(whole, parcels.map(lookOf))].map((shape) => ({
      shape,
      paint(look, i) {
        const { frame, violations } = parcels[shape.parcels[i]]
        const x = (origin[0] - frame.origin[0]) / METRE + shape.positions[3 * i]
        const z = (origin[1] - frame.origin[1]) / METRE - shape.positions[3 * i + 2]
        look.play = violations.length ? BROKEN : SELECTED
        look.u = x * frame.axis[0] + z * frame.axis[1]
        look.v = z * frame.axis[0] - x * frame.axis[1]
      },
    })),
    true,
  )
  return { parcels, origin, mesh }
}
