// What each command does, from its files to the bytes of its result.

import { cityLayout, developPlat, generateCity, subdivide } from '../index.js'
import { encode } from './encode.js'
import { flagOf, inTermsOfFlags } from './errors.js'
import { gridPlat } from './grid-plat.js'
import { originOf, readInputs, readOptions } from './inputs.js'

/** @import { Point } from '../geometry/shapes.js' */
/** @import { Georeference } from '../io/georeference.js' */
/** @import { Plat } from '../plat/types.js' */
/** @import { Site } from './inputs.js' */

/**
 * @typedef {object} Job
 * @property {'grid' | 'generate' | 'subdivide'} command
 * @property {string} [input]
 * @property {Uint8Array} [stdin]
 * @property {import('./output.js').Format} format
 * @property {{ output: string } & Record<string, any>} flags As js/cli/program.js parses them.
 */

/** @typedef {{ bytes: Uint8Array<ArrayBuffer>, summary: string, warnings: string[] }} Result */
/** @typedef {(stage: string) => void} Reporter */

const LENGTH_FLAGS = ['lotWidth', 'lotDepth', 'blockLength', 'bounds', 'cellSize']
/** The library's own default covers each lot from edge to edge, which looks like no town. */
const HOUSES = { setbacks: { front: 300, side: 100, rear: 300 }, maxLotCoverage: 0.45 }
const MOST_WARNINGS = 5
/** The formats that each flag affects. */
const FORMAT_FLAGS = { pixels: ['svg'], bounds: ['svg', 'glb'], layers: ['geojson'] }

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`

/** @type {(object: Record<string, any>) => Record<string, any>} */
const given = (object) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined))

/**
 * @param {Job} job
 * @param {Reporter} report
 */
async function runGrid(job, report) {
  const { width, depth, seed, blockMin, blockMax, lotWidth, lotDepth, ring, window: part } = job.flags
  const { cellSize, buildings = job.format === 'glb' } = job.flags
  const georeference = await originOf(job.flags)
  const window = part && { x: part[0], z: part[1], width: part[2], depth: part[3] }
  report('laying out the grid')
  const city = cityLayout({ width, depth, seed, blockMin, blockMax, lotWidth, lotDepth, ring, window })
  const plat = (buildings || job.format === 'geojson' || job.format === 'glb') && gridPlat(city, cellSize)
  report(`writing ${job.format}`)
  const bytes = await encode(plat && buildings ? developPlat(plat, { rules: HOUSES }) : plat || city, job, {
    georeference,
  })
  const counts = [
    counted(city.roads.length, 'road cell'),
    counted(city.blocks.length, 'block'),
    counted(city.lots.length, 'lot'),
  ]
  return { bytes, summary: counts.join(', '), warnings: [] }
}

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
 * @param {Job} job
 * @param {Reporter} report
 */
async function runPlanner(job, report) {
  const { seed, lotWidth, lotDepth, pattern, blockLength, buildings = job.format === 'glb' } = job.flags
  report('reading')
  const { rules = HOUSES, overrides, ...chosen } = await readOptions(job.flags.options)
  const site = await readInputs(job)
  const { roads = [], boundary, obstacles, zones, terrain, georeference } = site
  /** @type {any} */
  const options = {
    ...given({ boundary, obstacles, zones }),
    ...chosen,
    ...given({ seed, lotWidth, lotDepth, pattern, blockLength }),
  }
  let plat
  try {
    report(
      job.command === 'generate'
        ? 'laying out streets and lots'
        : `subdividing ${counted(roads.length, 'road')}`,
    )
    plat = job.command === 'generate' ? generateCity({ ...options, terrain }) : subdivide(roads, options)
  } catch (cause) {
    const message = await withPlace(/** @type {Error} */ (cause), georeference)
    // The library's reminder of its unit would mislead someone who typed metres.
    throw new Error(job.flags.size ? message.replace(/\. Lengths are in centimetres$/, '') : message, {
      cause,
    })
  }
  if (buildings) {
    report(`building on ${counted(plat.parcels.length, 'parcel')}`)
    plat = developPlat(plat, { rules, overrides, code: chosen.code })
  }
  report(`writing ${job.format}`)
  const bytes = await encode(plat, job, site)

  const notes = [...site.warnings.map((message) => ({ message })), ...plat.warnings]
  const warnings = await Promise.all(
    notes.slice(0, MOST_WARNINGS).map((note) => withPlace(note, georeference)),
  )
  if (notes.length > MOST_WARNINGS) warnings.push(`and ${notes.length - MOST_WARNINGS} more`)
  return { bytes, summary: summarise(plat, site), warnings }
}

/**
 * @param {Job} job
 * @param {Reporter} report
 * @returns {Promise<Result>}
 */
export async function runJob(job, report) {
  for (const [flag, formats] of Object.entries(FORMAT_FLAGS))
    if (job.flags[flag] !== undefined && !formats.includes(job.format))
      throw new Error(`${flagOf(flag)} is for ${formats.join(' and ')}, but the output is ${job.format}`)
  try {
    return await (job.command === 'grid' ? runGrid : runPlanner)(job, report)
  } catch (cause) {
    const lengths = job.command === 'grid' ? ['cellSize'] : LENGTH_FLAGS
    throw new Error(inTermsOfFlags(/** @type {Error} */ (cause).message, job.flags, lengths), { cause })
  }
}
