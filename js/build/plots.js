// Lots, yards, paving and buildings, laid out for cl_mesh_plots in csrc/build/plot_mesh.h.

import { checkNumber } from '../base/check.js'
import { packAreas } from '../geometry/areas.js'
import { FARTHEST } from '../geometry/shapes.js'
import { MATERIAL_NAMES } from './materials.js'
import { parcelName } from './pack.js'

/** @import { Area } from '../geometry/shapes.js' */
/** @import { Parcel, Yard } from '../plat/types.js' */
/** @import { Material } from './materials.js' */
/** @import { Development } from './types.js' */

const RECORD_LENGTH = 3

/**
 * @param {readonly (Parcel & Partial<Development>)[]} parcels
 * @param {readonly Yard[]} yards
 * @param {readonly Area[]} obstacles
 */
export function plotsOf(parcels, yards, obstacles) {
  /** @type {Area[]} */
  const areas = []
  /** @type {number[]} */
  const records = []
  /** @param {Material} material */
  function adder(material) {
    const index = MATERIAL_NAMES.indexOf(material)
    return (/** @type {Area} */ area, owner = -1, height = 0) => {
      areas.push(area)
      records.push(index, owner, height)
    }
  }
  const addLot = adder('lot')
  const addYard = adder('yard')
  const addObstacle = adder('obstacle')
  const addPaving = adder('paving')
  const addStall = adder('marking')
  const addBuilding = adder('wall')

  for (const yard of yards) addYard(yard)
  for (const obstacle of obstacles) addObstacle(obstacle)
  parcels.forEach((parcel, owner) => {
    const { basePolygon, building, parking } = parcel
    addLot(basePolygon, owner)
    if (building) {
      if (!(building.height >= 1 && building.height <= FARTHEST))
        checkNumber(`${parcelName(parcel)}: building.height`, building.height, 1, FARTHEST)
      addBuilding(building.footprint, owner, building.height)
    }
    if (!parking?.stalls.length) return
    addPaving(parking.driveway, owner)
    for (const aisle of parking.aisles) addPaving(aisle, owner)
    for (const stall of parking.stalls) addStall(stall, owner)
  })

  const nameOf = (/** @type {number} */ i) =>
    i < yards.length + obstacles.length
      ? 'a yard or obstacle'
      : `${parcelName(parcels[records[RECORD_LENGTH * i + 1]])}: a ring`
  return { areas: packAreas(areas, nameOf), records: new Float64Array(records) }
}
