// Reading and writing, beside the usual way with the same libraries, and beside the least that the job can cost.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decode, encode } from 'fast-png'
import { fromArrayBuffer, writeArrayBuffer } from 'geotiff'
import proj4 from 'proj4'
import { developPlat, generateCity, generateTerrain, platMesh } from '../../js/index.js'
import { fromGeoJSON, readHeightmap, toGeoJSON, toGLB, toSVG } from '../../js/io/index.js'
import { asciiGrid, rectangle } from '../io/helpers.js'
import { race, report } from './measure.js'

const georeference = { longitude: 13.4, latitude: 52.5 }
const planeAt = ({ longitude, latitude }, from = 'WGS84') =>
  proj4(from, `+proj=tmerc +lon_0=${longitude} +lat_0=${latitude} +datum=WGS84 +to_meter=0.01`)
const plane = planeAt(georeference)
const mapDeep = (list, change) =>
  typeof list[0] === 'number' ? change(list) : list.map((item) => mapDeep(item, change))

function compare(label, against, ours, other, atMost) {
  const times = race({ ours, other }, { rounds: 5 })
  report(label, { ...times, against, atMost })
}

/** `race`, for jobs that are long enough to time one call at a time. */
async function compareAsync(label, against, ours, other, atMost) {
  const samples = [[], []]
  for (let round = 0; round < 5; round++)
    for (const [i, job] of [ours, other].entries()) {
      const start = performance.now()
      await job()
      samples[i].push(performance.now() - start)
    }
  const [own, theirs] = samples.map((times) => times.sort((a, b) => a - b)[2])
  report(label, { ours: own, other: theirs, against, atMost })
}

function compareReading(name, text) {
  const read = fromGeoJSON(text)
  const isBritish = text.includes('EPSG::27700')
  const british = '+proj=tmerc +lat_0=49 +lon_0=-2 +k=0.9996012717 +x_0=400000 +y_0=-100000 +datum=OSGB36'
  const { forward } = planeAt(read.georeference, isBritish ? british : undefined)
  const usual = () => JSON.parse(text).features.map(({ geometry }) => mapDeep(geometry.coordinates, forward))
  compare(`fromGeoJSON, ${name}`, 'JSON.parse + proj4', () => fromGeoJSON(text), usual, 0.5)
  compare(
    `fromGeoJSON, ${name}`,
    'JSON.parse alone',
    () => fromGeoJSON(text),
    () => JSON.parse(text),
  )
}

for (const side of [100_000, 500_000]) {
  const plat = generateCity({ boundary: rectangle(0, 0, side, side) })
  const size = `${plat.parcels.length} parcels`
  const layers = ['parcels']
  const usual = () =>
    plat.parcels.map(({ id, area, basePolygon }) => ({
      type: 'Feature',
      properties: { id, area },
      geometry: {
        type: 'Polygon',
        coordinates: [[...basePolygon, basePolygon[0]].map((point) => plane.inverse(point))],
      },
    }))
  compare(`toGeoJSON, ${size}`, 'proj4', () => toGeoJSON(plat, { georeference, layers }), usual, 0.5)
  compareReading(
    `${plat.roads.length} roads`,
    JSON.stringify(toGeoJSON(plat, { georeference, layers: ['roads'] })),
  )

  const pathOf = ({ id, basePolygon }) => `<path data-id="${id}" d="M${basePolygon.join('L')}Z"/>`
  const flat = (svg) => Buffer.byteLength(svg)
  compare(
    `toSVG, ${size}`,
    'joined coordinates',
    () => flat(toSVG(plat)),
    () => flat(plat.parcels.map(pathOf).join('\n')),
    0.5,
  )
  const bounds = [40_000, 40_000, 70_000, 60_000]
  compare(
    `toSVG, a 300 × 200 m window of ${size}`,
    'the whole',
    () => flat(toSVG(plat, { bounds })),
    () => flat(toSVG(plat)),
  )
  const developed = developPlat(plat)
  await compareAsync(
    `toGLB, ${size}`,
    'platMesh alone',
    () => toGLB(developed),
    () => platMesh(developed),
  )
}

const SIDE = 1024
const CELL = 1 / 10_800
const { heights } = generateTerrain({ columns: SIDE, rows: SIDE, cellSize: 1000, seed: 1, relief: 40_000 })
const metres = heights.map((height) => height / 100)

/** Resamples to a terrain's grid, with one call of proj4 for each sample. */
function warp(values, { columns, rows, cellSize, origin }) {
  return Float32Array.from({ length: columns * rows }, (_, i) => {
    const [longitude, latitude] = plane.inverse([
      origin[0] + (i % columns) * cellSize,
      origin[1] + Math.floor(i / columns) * cellSize,
    ])
    return values[Math.floor((52.5 - latitude) / CELL) * SIDE + Math.floor((longitude - 13.4) / CELL)]
  })
}

const tags = {
  ModelPixelScale: [CELL, CELL, 0],
  ModelTiepoint: [0, 0, 0, 13.4, 52.5, 0],
  GeographicTypeGeoKey: 4326,
}
const tiff = writeArrayBuffer(metres, { width: SIDE, height: SIDE, ...tags })
const readTIFF = () => readHeightmap(tiff, { georeference })
const decodeTIFF = async () => (await (await (await fromArrayBuffer(tiff)).getImage()).readRasters())[0]
const grid = await readTIFF()
await compareAsync(
  `GeoTIFF in degrees, ${SIDE}²`,
  'geotiff.js + proj4',
  readTIFF,
  async () => warp(await decodeTIFF(), grid),
  0.5,
)
await compareAsync(`GeoTIFF in degrees, ${SIDE}²`, 'geotiff.js alone', readTIFF, decodeTIFF)

const header = { columns: SIDE, rows: SIDE, west: 0, south: 0, cell: 10 }
const ascii = Buffer.from(asciiGrid(header, (column, row) => metres[row * SIDE + column].toFixed(2)))
const split = () => Float32Array.from(ascii.toString().trim().split(/\s+/).slice(12), Number)
await compareAsync(`ESRI ASCII, ${SIDE}²`, 'split + Number', () => readHeightmap(ascii), split, 0.5)

const png = encode({ width: SIDE, height: SIDE, channels: 1, depth: 16, data: Uint16Array.from(heights) })
const readPNG = () => readHeightmap(png, { cellSize: 1000, heightScale: 1 })
await compareAsync(`16-bit PNG, ${SIDE}²`, 'fast-png alone', readPNG, () => decode(png))

if (process.env.DATA) {
  const folder = join(process.env.DATA, 'geojson')
  for (const file of readdirSync(folder))
    compareReading(file.slice(0, 24), readFileSync(join(folder, file), 'utf8'))
}
