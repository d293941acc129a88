// Makes projects of GeoJSON and heightmaps. A file joins the open project where the two share ground.

import { generateCity, Surveyor } from 'city-layout'
import { fromGeoJSON, readHeightmap } from 'city-layout/io'
import { extentOf } from '../common/ground.js'
import { boundsOf, distance, longerSide, meet, METRE, middleOf } from '../common/plane.js'
import { levelGround, projectOf } from './project.js'
import { UNZONED } from './town.js'

/** @import { Point, Terrain } from 'city-layout' */
/** @import { Georeference, HeightmapOptions } from 'city-layout/io' */
/** @import { Project } from './project.js' */

/** @typedef {{ note: string, project?: Project, edit?: (surveyor: Surveyor) => void }} Import */

/** Places this many degrees apart, or more, are not put on one plane. */
const NEARBY = 0.5
const MOST_SAMPLES = 1025 ** 2
const KILOMETRE = 1000 * METRE
/** Past these, the meshes would take more memory than a page can count on. */
const MOST_KILOMETRES = { ofRoad: 2000, acrossOutline: 8 }

/**
 * The georeference of the open project, if a file with this one can share it.
 * @param {Project} open
 * @param {Georeference | undefined} own
 */
function sharedGeoreference({ about: { georeference: ours } }, own) {
  if (typeof ours !== 'object' || typeof own !== 'object') return undefined
  return Math.hypot(ours.longitude - own.longitude, ours.latitude - own.latitude) < NEARBY ? ours : undefined
}

/** @param {Project} project */
const terrainOf = ({ surveyor }) => /** @type {Terrain} */ (surveyor.terrain)

/**
 * A file's own roads, or else streets laid out in its outline.
 * @param {import('city-layout/io').GeoJSONContents} contents
 */
function roadsOf({ roads, outlines: [boundary], obstacles }) {
  const { ofRoad, acrossOutline } = MOST_KILOMETRES
  if (!roads.length) {
    if (longerSide(boundsOf(boundary.polygon)) > acrossOutline * KILOMETRE)
      throw new RangeError(
        `its outline is over ${acrossOutline} km across, which is more than this page can show`,
      )
    return generateCity({ boundary, obstacles }).roads
  }
  const spans = roads.flatMap(({ points }) => points.slice(1).map((point, i) => distance(points[i], point)))
  if (spans.reduce((sum, span) => sum + span, 0) > ofRoad * KILOMETRE)
    throw new RangeError(`it has over ${ofRoad} km of road, which is more than this page can show`)
  return roads
}

/**
 * @param {Uint8Array} bytes
 * @param {string} name
 * @param {HeightmapOptions} options
 * @param {Project} open
 * @returns {Import}
 */
export function importGeoJSON(bytes, name, { crs }, open) {
  const alone = fromGeoJSON(bytes, { crs })
  const shared = sharedGeoreference(open, alone.georeference)
  const read = shared ? fromGeoJSON(bytes, { crs, georeference: shared }) : alone
  const { zones, obstacles, outlines, georeference, skipped } = read
  if (!read.roads.length && !outlines.length) {
    if (!shared || !zones.length) throw new Error('it has no roads, and no outline to lay streets out in')
    return {
      note: `Added ${zones.length} zones.`,
      edit: (surveyor) => surveyor.setZones([...surveyor.zones, ...zones]),
    }
  }
  const roads = roadsOf(read)
  const ground = terrainOf(open)
  const keepsGround =
    !open.about.generated &&
    (shared || typeof open.about.georeference !== 'object') &&
    meet(extentOf(ground), boundsOf(roads.flatMap(({ points }) => points))) &&
    ground.heights.some((height) => height !== 0)
  const terrain = keepsGround ? ground : levelGround(roads)
  const surveyor = new Surveyor({ sketches: roads, zones, obstacles, terrain, rules: UNZONED })
  const left = Object.values(skipped).reduce((sum, count) => sum + count, 0)
  return {
    note: `${read.roads.length ? 'Read' : 'Laid out'} ${roads.length} roads${left ? `, and left out ${left} other features` : ''}.`,
    project: projectOf(surveyor, { name, georeference }),
  }
}

/**
 * Every nth sample, so that there are few enough to draw.
 * @param {Terrain} terrain
 * @returns {Terrain}
 */
function thinned({ columns, rows, cellSize, origin, heights }) {
  const step = Math.min(Math.ceil(Math.sqrt(heights.length / MOST_SAMPLES)), columns - 1, rows - 1)
  const [across, up] = [columns, rows].map((count) => Math.ceil(count / step))
  const kept = new Float32Array(across * up).map(
    (_, i) => heights[step * (Math.floor(i / across) * columns + (i % across))],
  )
  return { columns: across, rows: up, cellSize: step * cellSize, origin, heights: kept }
}

/**
 * A picture with no `origin` and no `tile` is centred on the open project.
 * @param {Uint8Array} bytes
 * @param {string} name
 * @param {HeightmapOptions} options
 * @param {Project} open
 * @returns {Promise<Import>}
 */
export async function importHeightmap(bytes, name, options, open) {
  const isPicture = options.cellSize !== undefined
  const alone = await readHeightmap(bytes, isPicture ? { ...options, georeference: 'local' } : options)
  const shared = sharedGeoreference(open, alone.georeference)
  const read = shared ? await readHeightmap(bytes, { ...options, georeference: shared }) : alone
  const terrain = thinned(read)
  const ours = extentOf(terrainOf(open))
  if (isPicture && !options.origin) {
    const [from, to] = [middleOf(extentOf(terrain)), middleOf(ours)]
    terrain.origin = /** @type {Point} */ (terrain.origin.map((at, axis) => at + to[axis] - from[axis]))
  }
  const thinning = terrain.columns < read.columns ? `, thinned from ${read.columns} × ${read.rows}` : ''
  const note = `Read ${terrain.columns} × ${terrain.rows} heights${thinning}.`
  const joins =
    !open.about.generated && (shared || read.georeference === 'local') && meet(extentOf(terrain), ours)
  if (joins) return { note, edit: (surveyor) => surveyor.setTerrain(terrain) }
  const surveyor = new Surveyor({ terrain, rules: UNZONED })
  return { note, project: projectOf(surveyor, { name, georeference: read.georeference }) }
}
