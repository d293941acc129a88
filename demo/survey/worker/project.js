// A survey, with what this app keeps about it in its `userData`.

import { Surveyor } from 'city-layout'
import { boundsOf, longerSide, METRE } from '../common/plane.js'

/** @import { Road, Terrain } from 'city-layout' */
/** @import { Georeference } from 'city-layout/io' */

/**
 * @typedef {object} About
 * @property {string} name
 * @property {string} site The same for every state of one survey.
 * @property {boolean} generated
 * @property {boolean} isEdited Since it was opened, or kept as a plan.
 * @property {Georeference} [georeference]
 */

/** @typedef {{ surveyor: Surveyor, about: About }} Project It always has a terrain. */

const LEVEL_MARGIN = 300 * METRE
const SMALLEST_LEVEL_CELL = 20 * METRE
const MOST_LEVEL_CELLS = 256

/**
 * Level ground under some roads, for the brushes to work on.
 * @param {readonly Road[]} roads
 * @returns {Terrain}
 */
export function levelGround(roads) {
  const bounds = boundsOf(roads.length ? roads.flatMap(({ points }) => points) : [[0, 0]], LEVEL_MARGIN)
  const cellSize = Math.max(SMALLEST_LEVEL_CELL, Math.ceil(longerSide(bounds) / MOST_LEVEL_CELLS))
  const [columns, rows] = [0, 1].map((axis) => Math.ceil((bounds[axis + 2] - bounds[axis]) / cellSize) + 1)
  return {
    columns,
    rows,
    cellSize,
    origin: [bounds[0], bounds[1]],
    heights: new Float32Array(columns * rows),
  }
}

/**
 * @param {Surveyor} surveyor
 * @param {Partial<About> & { name: string }} about
 * @returns {Project}
 */
export function projectOf(surveyor, about) {
  const { name, site = String(Math.random()), generated = false, isEdited = false, georeference } = about
  return { surveyor, about: { name: String(name), site, generated, isEdited, georeference } }
}

/** @param {Project} project */
export const saveProject = ({ surveyor, about }) => surveyor.save({ userData: about })

/**
 * Opens any saved survey, including one that another program made.
 * @param {Uint8Array} bytes
 * @param {string} name For one that has none.
 */
export function openProject(bytes, name) {
  let surveyor = Surveyor.open(bytes)
  const about = { name, .../** @type {Partial<About>} */ (surveyor.userData) }
  if (!surveyor.terrain) {
    surveyor.setTerrain(levelGround(surveyor.roads))
    // Reopening drops that step, which undo must not take back.
    surveyor = Surveyor.open(surveyor.save())
  }
  return projectOf(surveyor, about)
}
