// The heightmap that --terrain names.

import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { concerning, flagOf } from './errors.js'

/** @import { HeightmapOptions } from '../io/heightmap.js' */
/** @import { Flags } from './types.js' */

/** The flag for each option of readHeightmap. */
const FLAGS = Object.entries({
  crs: 'terrainCrs',
  cellSize: 'terrainCellSize',
  origin: 'terrainOrigin',
  tile: 'terrainTile',
  encoding: 'terrainEncoding',
  noData: 'terrainNoData',
  heightRange: 'heightRange',
  heightScale: 'heightScale',
  fillHeight: 'fillHeight',
})

/**
 * @template T
 * @param {Flags} flags
 * @param {(bytes: Uint8Array, options: HeightmapOptions) => Promise<T>} work
 */
function withFile(flags, work) {
  const options = Object.fromEntries(FLAGS.map(([option, flag]) => [option, flags[flag]]))
  const names = Object.fromEntries(FLAGS.map(([option, flag]) => [option, flagOf(flag)]))
  const read = async () => {
    const { decodeText } = await import('../io/text.js')
    const sidecar = ['.prj', '.PRJ'].map((end) => flags.terrain.replace(/\.\w*$|$/, end)).find(existsSync)
    if (sidecar) options.crs ??= decodeText(await readFile(sidecar), 'WKT')
    return work(await readFile(flags.terrain), options)
  }
  return concerning(flags.terrain, read, { ...names, bounds: 'a smaller city' })
}

/** @param {Flags} flags */
export async function middleOfTerrain(flags) {
  const { openHeightmap } = await import('../io/heightmap.js')
  const { middleOfRaster } = await import('../io/heightmap-placement.js')
  return withFile(flags, async (bytes, options) =>
    middleOfRaster(await openHeightmap(bytes, options), options),
  )
}

/**
 * @param {Flags} flags
 * @param {HeightmapOptions['georeference']} georeference
 * @param {HeightmapOptions['bounds']} bounds
 */
export async function readTerrain(flags, georeference, bounds) {
  if (flags.terrain === undefined) {
    const stray = FLAGS.find(([, flag]) => flags[flag] !== undefined)
    if (stray) throw new Error(`${flagOf(stray[1])} needs --terrain`)
    return undefined
  }
  const { readHeightmap } = await import('../io/heightmap.js')
  return withFile(flags, (bytes, options) => readHeightmap(bytes, { ...options, georeference, bounds }))
}
