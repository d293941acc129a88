// Turns an OpenStreetMap export, such as Overpass Turbo's GeoJSON, into zoned parcels.
//
//   node osm-parcels.js export.geojson > parcels.geojson
import { readFileSync } from 'node:fs'
import { developPlat, subdivide } from 'city-layout'
import { fromGeoJSON, toGeoJSON } from 'city-layout/io'

const [file] = process.argv.slice(2)
if (!file) throw new Error('Usage: node osm-parcels.js export.geojson > parcels.geojson')

const { roads, zones, obstacles, georeference, skipped, warnings } = fromGeoJSON(readFileSync(file))

// A later zone wins, so this one governs only the land that the map gives no use.
const FAR = 1e8
/** @type {import('city-layout').Zone} */
const elsewhere = {
  code: 'detached',
  polygon: [
    [-FAR, -FAR],
    [FAR, -FAR],
    [FAR, FAR],
    [-FAR, FAR],
  ],
}
const plat = developPlat(subdivide(roads, { zones: [elsewhere, ...zones], obstacles }))

console.log(JSON.stringify(toGeoJSON(plat, { georeference, layers: ['parcels', 'buildings'] })))
console.error(`${plat.parcels.length} parcels on ${roads.length} roads. Skipped:`, skipped)
for (const { message } of [...warnings, ...plat.warnings]) console.error(message)
