// Files as GDAL, and so QGIS, writes them.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { elevationAt } from '../../js/index.js'
import { fromGeoJSON, readHeightmap } from '../../js/io/index.js'
import { asciiGrid, collection, distance, line } from '../io/helpers.js'
import { gdal, read, write } from './gdal.js'

const [WEST, SOUTH, CELL, SIDE] = [-3.24, 55.92, 0.0004, 150]
const georeference = { longitude: -3.21, latitude: 55.95 }
const CELLS = [
  [40, 50],
  [75, 75],
  [110, 90],
]
const heightAt = (column, row) => 100 + 2 * column + row
const positions = CELLS.map(([column, row]) => [
  WEST + (column + 0.5) * CELL,
  SOUTH + (SIDE - row - 0.5) * CELL,
])
write('roads.geojson', JSON.stringify(collection(line(positions, { highway: 'primary' }))))
const { points } = fromGeoJSON(read('roads.geojson'), { georeference }).roads[0]

const holed = (column, row) => (Math.hypot(column - 75, row - 75) < 4 ? -500 : heightAt(column, row))
write(
  'dem.asc',
  asciiGrid({ columns: SIDE, rows: SIDE, west: WEST, south: SOUTH, cell: CELL, noData: -500 }, holed),
)
gdal('gdal_translate -a_srs EPSG:4326 -ot Float32 dem.asc dem.tif')

async function checkHeights(name, options) {
  const terrain = await readHeightmap(read(name), { georeference, ...options })
  assert.ok(terrain.filled > 0)
  CELLS.forEach((cell, i) => {
    const error = Math.abs(elevationAt(terrain, points[i]) - 100 * heightAt(...cell))
    assert.ok(error < (holed(...cell) < 0 ? 50 : 15), `${error} cm off at ${cell.join()}`)
  })
}

const warp = (crs) => `gdalwarp -overwrite -r bilinear -et 0 -t_srs ${crs}`
for (const command of [
  'gdal_translate -co COMPRESS=LZW -co PREDICTOR=3',
  'gdal_translate -co COMPRESS=DEFLATE -co PREDICTOR=2 -ot Int16',
  'gdal_translate -co COMPRESS=ZSTD -ot Float64',
  'gdal_translate -co COMPRESS=LERC',
  'gdal_translate -co COMPRESS=PACKBITS -ot Int32',
  'gdal_translate -co BIGTIFF=YES -co TILED=YES -co BLOCKXSIZE=32 -co BLOCKYSIZE=32',
  'gdal_translate -co ENDIANNESS=BIG',
  'gdal_translate -co NBITS=16',
  'gdal_translate -of COG -co BLOCKSIZE=64',
  'gdal_translate -mo AREA_OR_POINT=Point',
  'gdal_translate -b 1 -b 1 -co INTERLEAVE=BAND',
  'gdal_translate -a_srs EPSG:4326+3855',
  'gdal_translate -ot UInt16 -a_nodata 0 -scale 50 51 0 10 -a_scale 0.1 -a_offset 50',
  `${warp('EPSG:32630')} -dstnodata nan`,
  `${warp('EPSG:32630')} -dstalpha -dstnodata None`,
  warp('EPSG:27700'),
  warp('EPSG:3857'),
  warp('EPSG:3035'),
  warp('ESRI:54009'),
])
  await test(command, async () => {
    gdal(`${command} dem.tif out.tif`)
    await checkHeights('out.tif')
  })

for (const crs of [
  '+proj=lcc +lat_1=54 +lat_2=57 +lat_0=55 +lon_0=-4 +datum=WGS84',
  '+proj=aea +lat_1=54 +lat_2=57 +lat_0=55 +lon_0=-4 +x_0=50000 +datum=WGS84 +units=us-ft',
  '+proj=tmerc +lon_0=-3 +k=0.999 +x_0=1000 +ellps=intl +towgs84=-87,-98,-121',
])
  await test(crs, async () => {
    gdal('gdalwarp -overwrite -r bilinear -et 0 dem.tif out.tif -t_srs', crs)
    await checkHeights('out.tif', { heightScale: 100 })
  })

await test('heights in feet on a map in metres', async () => {
  gdal(`${warp('EPSG:27700')} dem.tif warped.tif`)
  gdal('gdal_translate -a_srs EPSG:27700+6360 -scale 0 1200 0 3937 warped.tif out.tif')
  await checkHeights('out.tif')
})

await test('a big-endian TIFF with a predictor is refused', async () => {
  gdal('gdal_translate -co ENDIANNESS=BIG -co COMPRESS=LZW -co PREDICTOR=2 -ot Int16 dem.tif out.tif')
  await assert.rejects(checkHeights('out.tif'), /big-endian/)
})

for (const crs of ['EPSG:4326', 'EPSG:27700', 'EPSG:32630', 'EPSG:3857'])
  await test(`an ASCII grid in ${crs}, with its .prj file`, async () => {
    gdal(`${warp(crs)} dem.tif warped.tif`)
    gdal('gdal_translate -of AAIGrid warped.tif out.asc')
    await checkHeights('out.asc', { crs: read('out.prj').toString() })
  })

for (const [i, options] of [
  '-f GeoJSON -t_srs EPSG:27700',
  '-f GeoJSON -t_srs EPSG:3857 -nlt PROMOTE_TO_MULTI -dim XYZ',
  '-f GeoJSON -t_srs EPSG:3035',
  '-f GeoJSON -t_srs EPSG:4258',
  '-f GeoJSON -lco RFC7946=YES -lco WRITE_BBOX=YES',
  '-f GeoJSONSeq -lco RS=YES',
].entries())
  await test(`ogr2ogr ${options}`, () => {
    gdal(`ogr2ogr ${options} roads-${i} roads.geojson`)
    const [road] = fromGeoJSON(read(`roads-${i}`), { georeference }).roads
    assert.equal(road.class, 'arterial')
    points.forEach((point, j) => assert.ok(distance(point, road.points[j]) < 5))
  })
