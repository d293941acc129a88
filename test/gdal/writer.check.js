// Our GeoJSON, as GDAL sees it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { developPlat, generateCity, PATTERNS, subdivide } from '../../js/index.js'
import { LAYERS } from '../../js/io/geojson-write.js'
import { fromGeoJSON, toGeoJSON } from '../../js/io/index.js'
import { collection, distance, line } from '../io/helpers.js'
import { landOf } from '../streets/lands.js'
import { gdal, read, write } from './gdal.js'

const rules = { setbacks: 200, maxLotCoverage: 0.4, parkingMinimum: 1 }
const georeference = { longitude: 18.07, latitude: 59.33 }

function reprojected(crs) {
  gdal(`ogr2ogr -f GeoJSON -t_srs`, crs, 'projected.geojson', 'city.geojson')
  return JSON.parse(read('projected.geojson')).features
}

for (const pattern of PATTERNS)
  await test(`every geometry is valid with the ${pattern} pattern`, () => {
    const plat = developPlat(generateCity({ ...landOf('river', 1), pattern }), { rules })
    const city = toGeoJSON(plat, { georeference, layers: LAYERS })
    write('city.geojson', JSON.stringify(city))
    const report = gdal(
      'ogrinfo -q city.geojson -dialect SQLite -sql',
      'SELECT SUM(ST_IsValid(geometry) = 1) AS valid FROM city',
    )
    assert.equal(+/valid \(Integer\) = (\d+)/.exec(report)[1], city.features.length)
  })

await test('parcels are within 5 cm of their place on the plane', () => {
  const plat = generateCity(landOf('river', 2))
  write('city.geojson', JSON.stringify(toGeoJSON(plat, { georeference, layers: ['parcels'] })))
  const features = reprojected('+proj=ortho +lon_0=18.07 +lat_0=59.33 +datum=WGS84 +units=cm')
  assert.equal(features.length, plat.parcels.length)
  features.forEach(({ geometry }, i) =>
    plat.parcels[i].basePolygon.forEach((point, j) =>
      assert.ok(distance(point, geometry.coordinates[0][j]) < 5),
    ),
  )
})

for (const [crs, x, y] of [
  ['EPSG:27700', 325_000, 673_000],
  ['EPSG:2056', 2_683_000, 1_248_000],
  ['EPSG:32756', 334_000, 6_250_000],
])
  await test(`roads in ${crs} come back within 5 cm`, () => {
    const lines = [-20_000, 0, 20_000].map((away) => [
      [x + away, y + away],
      [x + away + 200, y + away + 90],
    ])
    const input = fromGeoJSON(collection(...lines.map((each) => line(each))), { crs })
    const output = toGeoJSON(subdivide(input.roads), { georeference: input.georeference, layers: ['roads'] })
    write('city.geojson', JSON.stringify(output))
    const positions = reprojected(crs).flatMap(({ geometry }) => geometry.coordinates)
    for (const position of lines.flat())
      assert.ok(positions.some((other) => distance(position, other) < 0.05))
  })
