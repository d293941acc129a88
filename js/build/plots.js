// Lots, yards, paving and buildings, laid out for cl_mesh_plots in csrc/build/plot_mesh.h.

import { checkNumber, refuse } from '../base/check.js'
import { packAreas } from '../geometry/areas.js'
import { FARTHEST } from '../geometry/shapes.js'
import { MATERIAL_INDEX } from './materials.js'
import { parcelName } from './pack.js'

/** @import { Area } from '../geometry/shapes.js' */
/** @import { PlatObstacle, Yard } from '../plat/types.js' */
/** @import { AnyParcel } from './types.js' */

const RECORD_LENGTH = 3
const NO_OWNER = -1

/** @param {AnyParcel} parcel */
function plotCount(parcel) {
  const { building, parking } = parcel
  if (parking && !(Array.isArray(parking.stalls) && Array.isArray(parking.aisles)))
    refuse(`${parcelName(parcel)}: parking`, parking, 'null, or have arrays of stalls and aisles')
  return (building ? 2 : 1) + (parking?.stalls.length ? 1 + parking.aisles.length + parking.stalls.length : 0)
}

/**
 * @param {readonly AnyParcel[]} parcels
 * @param {readonly Yard[]} yards
 * @param {readonly PlatObstacle[]} obstacles
 */
export function plotsOf(parcels, yards, obstacles) {
  const total = parcels.reduce((sum, parcel) => sum + plotCount(parcel), yards.length + obstacles.length)
  /** @type {Area[]} */
  const areas = new Array(total)
  const records = new Float64Array(RECORD_LENGTH * total)
  let count = 0
  /** @type {(material: number, area: Area, owner: number, height?: number) => void} */
  const add = (material, area, owner, height = 0) => {
    records[RECORD_LENGTH * count] = material
    records[RECORD_LENGTH * count + 1] = owner
    records[RECORD_LENGTH * count + 2] = height
    areas[count++] = area
  }
  const { lot, yard, park, obstacle, paving, marking, wall } = MATERIAL_INDEX

  for (const area of yards) add(yard, area, NO_OWNER)
  for (const area of obstacles) add(area.dry ? park : obstacle, area, NO_OWNER)
  parcels.forEach((parcel, owner) => {
    const { basePolygon, building, parking } = parcel
    add(lot, basePolygon, owner)
    if (building) {
      const { footprint, height } = building
      if (!(height >= 1 && height <= FARTHEST))
        checkNumber(`${parcelName(parcel)}: building.height`, height, 1, FARTHEST)
      add(wall, footprint, owner, height)
    }
    if (!parking?.stalls.length) return
    add(paving, parking.driveway, owner)
    for (const aisle of parking.aisles) add(paving, aisle, owner)
    for (const stall of parking.stalls) add(marking, stall, owner)
  })

  const nameOf = (/** @type {number} */ i) => {
    const owner = records[RECORD_LENGTH * i + 1]
    return owner === NO_OWNER ? 'a yard or obstacle' : `${parcelName(parcels[owner])}: a ring`
  }
  return { areas: packAreas(areas, nameOf), records }
}
