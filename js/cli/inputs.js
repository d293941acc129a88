// The files that a command reads, onto one plane.

import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { refuse } from '../base/check.js'
import { decodeText, parseJSON } from '../io/text.js'
import { concerning, flagOf } from './errors.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Road } from '../geometry/roads.js' */
/** @import { Area } from '../geometry/shapes.js' */
/** @import { Georeference } from '../io/georeference.js' */
/** @import { Zone } from '../zoning/rules.js' */
/** @import { Job } from './job.js' */

/**
 * @typedef {object} Site What a file says of the land.
 * @property {Road[]} [roads]
 * @property {Area} [boundary]
 * @property {Area[]} [obstacles]
 * @property {Zone[]} [zones]
 * @property {Georeference} [georeference]
 * @property {Record<string, number>} [skipped]
 * @property {string[]} warnings
 */

const GEOJSON_FLAGS = { georeference: '--origin' }
/** The flag for each option of readHeightmap. */
const TERRAIN_OPTIONS = {
  crs: 'terrainCrs',
  cellSize: 'terrainCellSize',
  origin: 'terrainOrigin',
  tile: 'terrainTile',
  encoding: 'terrainEncoding',
  noData: 'terrainNoData',
  heightRange: 'heightRange',
  heightScale: 'heightScale',
  fillHeight: 'fillHeight',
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
    const land = JSON.stringify(all.outlines[0])
    read.outlines = [all.outlines[0]]
    read.obstacles = read.obstacles.filter((obstacle) => JSON.stringify(obstacle) !== land)
  }
  const { outlines, obstacles, zones, georeference } = read
  const warnings = outlines.length > 1 ? [`the land is the largest of ${outlines.length} polygons`] : []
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
export function readSite(wanted, file, options) {
  const read = async () => {
    const source = parseJSON(typeof file === 'string' ? await readFile(file) : file)
    if (source?.type || !source?.[wanted]) return (wanted === 'roads' ? roadsOf : landOf)(source, options)
    const { roads, boundary, obstacles, zones, georeference = options.georeference } = source
    return { roads, boundary, obstacles, zones, georeference, warnings: [] }
  }
  return concerning(typeof file === 'string' ? file : 'standard input', read, GEOJSON_FLAGS)
}

/**
 * @param {string | undefined} file
 * @returns {Promise<Record<string, any>>}
 */
export async function readOptions(file) {
  if (file === undefined) return {}
  return concerning(file, async () => {
    const options = parseJSON(await readFile(file))
    return typeof options === 'object' && options && !Array.isArray(options)
      ? options
      : refuse('it', options, 'an object')
  })
}

/**
 * @param {Job['flags']} flags
 * @param {Georeference | undefined} georeference
 * @param {Bounds | undefined} bounds
 */
export async function readTerrain(flags, georeference, bounds) {
  const pairs = Object.entries(TERRAIN_OPTIONS)
  const file = flags.terrain
  if (file === undefined) {
    const stray = pairs.find(([, flag]) => flags[flag] !== undefined)
    if (stray) throw new Error(`${flagOf(stray[1])} needs --terrain`)
    return undefined
  }
  const options = Object.fromEntries(pairs.map(([option, flag]) => [option, flags[flag]]))
  const names = Object.fromEntries(pairs.map(([option, flag]) => [option, flagOf(flag)]))
  const read = async () => {
    const { readHeightmap } = await import('../io/heightmap.js')
    const bytes = await readFile(file)
    const sidecar = ['.prj', '.PRJ'].map((end) => file.replace(/\.\w*$|$/, end)).find(existsSync)
    if (sidecar) options.crs ??= decodeText(await readFile(sidecar), 'WKT')
    return readHeightmap(bytes, { ...options, georeference, bounds })
  }
  return concerning(file, read, { ...names, ...GEOJSON_FLAGS, bounds: 'a smaller city with an --origin' })
}
