/** @import { DevelopedPlat } from 'city-layout' */

/** @typedef {Required<Pick<DevelopedPlat, 'roads' | 'parcels' | 'yards' | 'obstacles'>>} Contents */

/**
 * A part of a plat, which is all that meshing and picking read.
 * @param {Partial<Contents>} contents
 * @returns {DevelopedPlat}
 */
export const platOf = (contents) => ({
  roads: [],
  parcels: [],
  yards: [],
  junctions: [],
  frontageEdges: [],
  blocks: [],
  warnings: [],
  ...contents,
})
