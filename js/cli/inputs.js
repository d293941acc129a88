// The files that a command reads, onto one plane.

import { readFile } from 'node:fs/promises'
import { refuse } from '../base/check.js'
import { emptyBounds, growBounds } from '../geometry/bounds.js'
import { isPoint } from '../geometry/shapes.js'
import { concerning } from './errors.js'
import { originOf } from './origin.js'
import { middleOfTerrain, readTerrain } from './terrain.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Road } from '../geometry/roads.js' */
/** @import { Area, Point } from '../geometry/shapes.js' */
/** @import { Georeference } from '../io/georeference.js' */
/** @import { Terrain } from '../terrain/terrain.js' */
/** @import { Zone } from '../zoning/rules.js' */
/** @import { Job } from './types.js' */

/**
 * @typedef {object} Site What a file says of the land.
 * @property {Road[]} [roads]
 * @property {Area} [boundary]
 * @property {import('../index.js').Obstacle[]} [obstacles]
 * @property {Zone[]} [zones]
 * @property {Terrain} [terrain]
 * @property {Georeference} [georeference]
 * @property {Record<string, number>} [skipped]
 * @property {string[]} warnings
 */

/** Terrain is read this far beyond the roads or the boundary, for the lots that lie outside them. */
const TERRAIN_MARGIN = 15_000

/** @param {string | Uint8Array} file A path, or what came from standard input. */
async function readJSON(file) {
  const { parseJSON } = await import('../io/text.js')
  return parseJSON(typeof file === 'string' ? await readFile(file) : file)
}

/**
 * The land is the largest plain polygon, or else the largest shape of any kind that is closed.
 * @param {object} source
 * @param {import('../io/index.js').GeoJSONOptions} options
 * @returns {Promise<Site>}
 */
async function landOf(source, options) {
  const { fromGeoJSON } = await import('../io/geojson-read.js')
  let read = fromGeoJSON(source, options)
  if (!read.outlines.length) {
    const all = fromGeoJSON(source, { ...options, classify: () => ({ kind: 'outline' }) })
    if (!all.outlines.length) throw new Error('it has no polygon, and no closed line, to take as the land')
    read = fromGeoJSON(source, { ...options, georeference: all.georeference })
    const land = JSON.stringify(all.outlines[0].polygon)
    read.outlines = all.outlines
    read.obstacles = read.obstacles.filter(({ polygon }) => JSON.stringify(polygon) !== land)
  }
  const { outlines, obstacles, zones, georeference } = read
  const warnings = outlines.length > 1 ? [`the land is the largest of ${outlines.length} shapes`] : []
  return { boundary: outlines[0], obstacles, zones, georeference, warnings }
}

/**
 * @param {object} source
 * @param {import('../io/index.js').GeoJSONOptions} options
 * @returns {Promise<Site>}
 */
async function roadsOf(source, options) {
  const { fromGeoJSON } = await import('../io/geojson-read.js')
  const { roads, obstacles, zones, georeference, skipped, warnings } = fromGeoJSON(source, options)
  const reasons = Object.keys(skipped).slice(0, 5).join(', ')
  if (!roads.length) throw new Error(`it has no roads${reasons && `; left out: ${reasons}`}`)
  return { roads, obstacles, zones, georeference, skipped, warnings: warnings.map(({ message }) => message) }
}

/**
 * Reads GeoJSON, or JSON in the library's own shapes, such as a plat that the command wrote.
 * @param {'roads' | 'boundary'} wanted
 * @param {string | Uint8Array} file A path, or what came from standard input.
 * @param {import('../io/index.js').GeoJSONOptions} options
 * @returns {Promise<Site>}
 */
function readSite(wanted, file, options) {
  const read = async () => {
    const source = await readJSON(file)
    if (source?.type || !source?.[wanted]) return (wanted === 'roads' ? roadsOf : landOf)(source, options)
    const { roads, boundary, obstacles, zones, georeference = options.georeference } = source
    if (wanted === 'roads' && !Array.isArray(roads)) refuse('roads', roads, 'an array')
    return { roads, boundary, obstacles, zones, georeference, warnings: [] }
  }
  return concerning(typeof file === 'string' ? file : 'standard input', read)
}

/**
 * @param {string | undefined} file
 * @returns {Promise<Record<string, any>>}
 */
export async function readOptions(file) {
  if (file === undefined) return {}
  return concerning(file, async () => {
    const options = await readJSON(file)
    return typeof options === 'object' && options && !Array.isArray(options)
      ? options
      : refuse('it', options, 'an object')
  })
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
 * @param {Point} middle
 * @returns {Point[]}
 */
function rectangle([width, depth], [x, z]) {
  if (!(width > 0 && depth > 0)) throw new RangeError('--size must be above 0 each way')
  const [west, south] = [x - width / 2, z - depth / 2]
  return [
    [west, south],
    [west + width, south],
    [west + width, south + depth],
    [west, south + depth],
  ]
}

/**
 * @param {Job} job
 * @returns {Promise<Site>}
 */
async function siteOf({ command, input, stdin, flags }) {
  const { crs, size, terrain } = flags
  const georeference = await originOf(flags)
  if (size) {
    if (input !== undefined) throw new Error('give an outline or --size, not both')
    const boundary = rectangle(size, terrain && !georeference ? await middleOfTerrain(flags) : [0, 0])
    return { boundary, georeference, warnings: [] }
  }
  const site = await readSite(command === 'generate' ? 'boundary' : 'roads', stdin ?? String(input), {
    crs,
    georeference,
  })
  if (flags.boundary === undefined) return site
  const { boundary, warnings } = await readSite('boundary', flags.boundary, {
    crs,
    georeference: site.georeference,
  })
  return { ...site, boundary, warnings: [...site.warnings, ...warnings] }
}

/**
 * @param {Job} job
 * @returns {Promise<Site>}
 */
export async function readInputs(job) {
  const site = await siteOf(job)
  const terrain = await readTerrain(job.flags, site.georeference, boundsOfSite(site))
  if (terrain?.filled)
    site.warnings.push(`the terrain's cells with no data were filled: ${terrain.filled} of them`)
  if (terrain && job.command === 'subdivide' && job.format !== 'glb')
    site.warnings.push('terrain moves no lot line, so it shows only in a GLB')
  return { ...site, terrain, georeference: site.georeference ?? terrain?.georeference }
}
