// What each command does, from its files to the bytes of its result.

import { emptyBounds, growBounds } from '../geometry/bounds.js'
import { isPoint } from '../geometry/shapes.js'
import { cityLayout, developPlat, generateCity, subdivide } from '../index.js'
import { encode } from './encode.js'
import { concerning, flagOf, inTermsOfFlags } from './errors.js'
import { gridPlat } from './grid-plat.js'
import { readOptions, readSite, readTerrain } from './inputs.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Georeference } from '../io/georeference.js' */
/** @import { Plat } from '../plat/types.js' */
/** @import { Terrain } from '../terrain/terrain.js' */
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
/** Terrain is read this far beyond the roads or the boundary, for the lots that lie outside them. */
const TERRAIN_MARGIN = 15_000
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
 * @param {Job['flags']} flags
 * @returns {Promise<Georeference | undefined>}
 */
async function originOf({ origin }) {
  if (!origin) return undefined
  const { checkGeoreference } = await import('../io/georeference.js')
  return concerning('--origin', () => checkGeoreference({ longitude: origin[0], latitude: origin[1] }))
}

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
 * @param {Site} site
 * @returns {Bounds | undefined} Undefined for shapes that the library is about to refuse.
 */
function boundsOfSite({ roads, boundary }) {
  const lines = boundary
    ? [Array.isArray(boundary) ? boundary : boundary.polygon]
    : roads?.map?.((road) => road?.points)
  const bounds = emptyBounds()
  for (const line of lines ?? [])
    if (Array.isArray(line)) growBounds(bounds, line.filter(isPoint), TERRAIN_MARGIN)
  return bounds[0] < bounds[2] ? bounds : undefined
}

/**
 * @param {Point} size
 * @param {Terrain} [terrain] With one, the rectangle is in its middle, and else about the origin.
 * @returns {Point[]}
 */
function rectangle([width, depth], terrain) {
  if (!(width > 0 && depth > 0)) throw new RangeError('--size must be above 0 each way')
  const { origin = [0, 0], columns = 1, rows = 1, cellSize = 0 } = terrain ?? {}
  const west = origin[0] + ((columns - 1) * cellSize - width) / 2
  const south = origin[1] + ((rows - 1) * cellSize - depth) / 2
  return [
    [west, south],
    [west + width, south],
    [west + width, south + depth],
    [west, south + depth],
  ]
}

/**
 * @param {Job} job
 * @returns {Promise<Site & { terrain?: Terrain }>}
 */
async function readInputs({ command, input, stdin, flags }) {
  const { crs, size } = flags
  const origin = await originOf(flags)
  if (size) {
    if (input !== undefined) throw new Error('give an outline or --size, not both')
    const site = { boundary: rectangle(size), warnings: [] }
    const terrain = await readTerrain(flags, origin, origin && boundsOfSite(site))
    if (!origin) site.boundary = rectangle(size, terrain)
    return { ...site, terrain, georeference: origin ?? terrain?.georeference }
  }
  const wanted = command === 'generate' ? 'boundary' : 'roads'
  const site = await readSite(wanted, stdin ?? String(input), { crs, georeference: origin })
  if (flags.boundary !== undefined) {
    const land = await readSite('boundary', flags.boundary, { crs, georeference: site.georeference })
    site.boundary = land.boundary
    site.warnings.push(...land.warnings)
  }
  const terrain = await readTerrain(flags, site.georeference, boundsOfSite(site))
  return { ...site, terrain, georeference: site.georeference ?? terrain?.georeference }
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
    throw new Error(await withPlace(/** @type {Error} */ (cause), georeference), { cause })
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
