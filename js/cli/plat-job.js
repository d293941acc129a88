// The commands `generate` and `subdivide`.

import { subdivide } from '../plat/subdivide.js'
import { generateCity } from '../streets/city.js'
import { counted } from './counted.js'
import { encode } from './encode.js'
import { readInputs, readOptions } from './inputs.js'

/** @import { Point } from '../geometry/shapes.js' */
/** @import { Georeference } from '../io/georeference.js' */
/** @import { Plat } from '../plat/types.js' */
/** @import { Site } from './inputs.js' */
/** @import { Job, Reporter, Result } from './types.js' */

export const LENGTH_FLAGS = ['lotWidth', 'lotDepth', 'blockLength', 'bounds']
const MOST_WARNINGS = 5

/** @type {(object: Record<string, any>) => Record<string, any>} */
const given = (object) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined))

/**
 * A message, and the place that it is about in the coordinates of the user's map.
 * @param {{ message: string, position?: Point }} note
 * @param {Georeference} [georeference]
 */
async function withPlace({ message, position }, georeference) {
  if (!position || !georeference) return message
  if (georeference === 'local')
    return `${message} (at ${position.map((cm) => (cm / 100).toFixed(1)).join(', ')} m)`
  const { fastToDegrees, unwrap } = await import('../io/georeference.js')
  const [longitude, latitude] = fastToDegrees(georeference)(...position)
  return `${message} (at longitude ${unwrap(longitude).toFixed(6)}, latitude ${latitude.toFixed(6)})`
}

/**
 * @param {Plat} plat
 * @param {Site} site
 */
function summarise({ roads, blocks, parcels }, { skipped = {} }) {
  const counts = [
    counted(roads.length, 'road'),
    counted(blocks.length, 'block'),
    counted(parcels.length, 'parcel'),
  ]
  const buildings = parcels.filter((parcel) => 'building' in parcel && parcel.building).length
  if (buildings) counts.push(counted(buildings, 'building'))
  const left = Object.values(skipped).reduce((sum, count) => sum + count, 0)
  return counts.join(', ') + (left ? ` (${counted(left, 'feature')} skipped)` : '')
}

/**
 * @param {Plat} plat
 * @param {Site} site
 */
async function warningsOf(plat, site) {
  const notes = [...site.warnings.map((message) => ({ message })), ...plat.warnings]
  const warnings = await Promise.all(
    notes.slice(0, MOST_WARNINGS).map((note) => withPlace(note, site.georeference)),
  )
  return notes.length > MOST_WARNINGS ? [...warnings, `and ${notes.length - MOST_WARNINGS} more`] : warnings
}

/**
 * @param {Job} job
 * @param {Site} site
 * @param {Record<string, any>} chosen The options of --options, which flags override.
 */
async function layOut({ command, flags }, site, chosen) {
  const { roads = [], boundary, obstacles, zones, terrain, georeference } = site
  const { seed, lotWidth, lotDepth, pattern, blockLength } = flags
  /** @type {any} */
  const options = {
    ...given({ boundary, obstacles, zones }),
    ...chosen,
    ...given({ seed, lotWidth, lotDepth, pattern, blockLength }),
  }
  try {
    return command === 'generate' ? generateCity({ ...options, terrain }) : subdivide(roads, options)
  } catch (cause) {
    const message = await withPlace(/** @type {Error} */ (cause), georeference)
    // The library's reminder of its unit would mislead someone who typed metres.
    throw new Error(flags.size ? message.replace(/\. Lengths are in centimetres$/, '') : message, { cause })
  }
}

/**
 * @param {Job} job
 * @param {Reporter} report
 * @returns {Promise<Result>}
 */
export async function run(job, report) {
  const { options, buildings = job.format === 'glb' } = job.flags
  report('reading')
  const { rules, overrides, ...chosen } = await readOptions(options)
  const site = await readInputs(job)
  report(job.command === 'generate' ? 'laying out streets and lots' : 'subdividing')
  let plat = await layOut(job, site, chosen)
  if (buildings) {
    report(`building on ${counted(plat.parcels.length, 'parcel')}`)
    plat = (await import('./buildings.js')).withBuildings(plat, { rules, overrides, code: chosen.code })
  }
  report(`writing ${job.format}`)
  const bytes = await encode(plat, job, { ...site, zones: chosen.zones ?? site.zones })
  return { bytes, summary: summarise(plat, site), warnings: await warningsOf(plat, site) }
}
