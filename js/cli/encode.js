// A city as the bytes of a file. Each writer is loaded only if it is wanted.

import { explain } from './errors.js'

/** @import { City } from '../grid/types.js' */
/** @import { Georeference } from '../io/georeference.js' */
/** @import { Plat } from '../plat/types.js' */
/** @import { Terrain } from '../terrain/terrain.js' */
/** @import { Zone } from '../zoning/rules.js' */
/** @import { Flags, Job } from './types.js' */

const ITEMS_PER_PIECE = 1000

/**
 * JSON with each item of each list on a line of its own, in pieces, since the whole may not fit one string.
 * @param {object} object
 */
function* piecesOfJSON(object) {
  let opening = '{'
  for (const [key, value] of Object.entries(object)) {
    if (value === undefined) continue
    yield `${opening}${JSON.stringify(key)}:`
    opening = ',\n'
    if (!Array.isArray(value)) {
      yield JSON.stringify(value)
      continue
    }
    yield '['
    for (let i = 0; i < value.length; i += ITEMS_PER_PIECE) {
      const lines = value.slice(i, i + ITEMS_PER_PIECE).map((item) => JSON.stringify(item))
      yield `${i ? ',' : ''}\n${lines.join(',\n')}`
    }
    yield '\n]'
  }
  yield '}\n'
}

/** @param {Iterable<string>} pieces */
function join(pieces) {
  const chunks = Array.from(pieces, (piece) => Buffer.from(piece))
  // Buffer.concat may use a shared pool, which cannot be moved to another thread.
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0))
  let offset = 0
  for (const chunk of chunks) offset += chunk.copy(bytes, offset)
  return bytes
}

/**
 * @param {Plat | City} city
 * @param {Flags} flags
 */
async function drawing(city, { bounds, pixels }) {
  const { toSVG } = await import('../io/svg.js')
  try {
    return toSVG(city, { bounds, width: pixels })
  } catch (cause) {
    throw new Error(explain(cause).replace(/^width /, '--pixels '), { cause })
  }
}

/**
 * @param {Plat | City} city A grid city only for SVG and JSON.
 * @param {Job} job
 * @param {{ georeference?: Georeference, terrain?: Terrain, zones?: readonly Zone[] }} setting
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function encode(city, { format, flags }, { georeference, terrain, zones }) {
  const { bounds, layers } = flags
  const plat = /** @type {Plat} */ (city)
  switch (format) {
    case 'svg':
      return join([await drawing(city, flags)])
    case 'geojson':
      return join(
        piecesOfJSON((await import('../io/geojson-write.js')).toGeoJSON(plat, { georeference, layers })),
      )
    case 'glb':
      return (await import('../io/glb.js')).toGLB(plat, { terrain, bounds, georeference })
    case 'json':
      return join(piecesOfJSON({ ...city, zones: zones?.length ? zones : undefined, georeference }))
  }
}
