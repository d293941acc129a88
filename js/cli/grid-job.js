// The command `grid`.

import { cityLayout } from '../grid/layout.js'
import { counted } from './counted.js'
import { encode } from './encode.js'
import { originOf } from './origin.js'

/** @import { City } from '../grid/types.js' */
/** @import { Job, Reporter, Result } from './types.js' */

export const LENGTH_FLAGS = ['cellSize']

/**
 * The city as it is, or as a plat where the job needs one.
 * @param {City} city
 * @param {Job} job
 */
async function subjectOf(city, { format, flags }) {
  const { cellSize, buildings = format === 'glb' } = flags
  if (!buildings && (format === 'svg' || format === 'json')) return city
  const plat = (await import('./grid-plat.js')).gridPlat(city, cellSize)
  return buildings ? (await import('./buildings.js')).withBuildings(plat) : plat
}

/**
 * @param {Job} job
 * @param {Reporter} report
 * @returns {Promise<Result>}
 */
export async function run(job, report) {
  const { width, depth, seed, blockMin, blockMax, lotWidth, lotDepth, ring, window: part } = job.flags
  const georeference = await originOf(job.flags)
  const window = part && { x: part[0], z: part[1], width: part[2], depth: part[3] }
  report('laying out the grid')
  const city = cityLayout({ width, depth, seed, blockMin, blockMax, lotWidth, lotDepth, ring, window })
  const subject = await subjectOf(city, job)
  report(`writing ${job.format}`)
  const bytes = await encode(subject, job, { georeference })
  const counts = [
    counted(city.roads.length, 'road cell'),
    counted(city.blocks.length, 'block'),
    counted(city.lots.length, 'lot'),
  ]
  return { bytes, summary: counts.join(', '), warnings: [] }
}
