// One call of each public function, for Node and for Chromium. The inputs are none that were tuned to.
import * as city from 'city-layout'
import * as io from 'city-layout/io'

const SIZES = {
  small: { side: 45_000, cells: 40, samples: 91 },
  large: { side: 370_000, cells: 700, samples: 741 },
}
const WARM_MS = 200

/** Yields `[name, job]`, and is given back what the job first returned. */
function* calls({ side, cells, samples }) {
  const grid = yield [
    'cityLayout',
    () => city.cityLayout({ width: cells, depth: cells, seed: 'other', blockMax: 9 }),
  ]
  yield [
    'cityLayoutBuffers',
    () => city.cityLayoutBuffers({ width: cells, depth: cells, seed: 'other', blockMax: 9 }),
  ]
  yield ['roadPiece', () => city.roadPiece(7)]
  yield ['gridRoads', () => city.gridRoads(grid, { cellSize: 1500 })]

  const terrain = yield [
    'generateTerrain',
    () => city.generateTerrain({ columns: samples, cellSize: 500, seed: 77 }),
  ]
  const middle = [side / 2, side / 2]
  yield ['elevationAt', () => city.elevationAt(terrain, middle)]
  yield ['slopeMap', () => city.slopeMap(terrain)]
  yield ['contours', () => city.contours(terrain)]
  yield [
    'terraform',
    () => city.terraform(terrain, { tool: 'smooth', center: middle, radius: 9000, amount: 1 }),
  ]

  const boundary = [[0, 0], [side, 0.1 * side], [0.9 * side, side], [0.5 * side, 0.8 * side], [0, side]] // prettier-ignore
  const plat = yield [
    'generateCity',
    () => city.generateCity({ boundary, seed: 77, pattern: 'suburb', terrain }),
  ]
  const { roads } = plat
  yield ['subdivide', () => city.subdivide(roads)]
  yield ['subdivideBuffers', () => city.subdivideBuffers(roads)]
  yield ['extractBlocks', () => city.extractBlocks(roads)]
  // On hills, a small suburb has no loops.
  const { blocks } = city.generateCity({ boundary, seed: 77, pattern: 'suburb' })
  yield ['subdivideBlock, every block', () => blocks.map((block) => city.subdivideBlock(block))]
  yield ['subdivideRoadFrontage', () => city.subdivideRoadFrontage(roads)]
  yield ['parcelAt', () => city.parcelAt(plat, plat.parcels[0].basePolygon[2])]
  yield ['parcelsIn', () => city.parcelsIn(plat, boundary.slice(0, 3))]
  yield ['roadGraph', () => city.roadGraph(plat)]
  yield ['pointAlong', () => city.pointAlong(roads[0], 5000)]
  yield ['evaluateGrade, every road', () => roads.map((road) => city.evaluateGrade(road, terrain))]
  yield ['snapPoint', () => city.snapPoint(middle, { terrain, roads })]
  const stroke = Array.from({ length: side / 100 }, (_, i) => [
    100 * i,
    9000 * Math.sin(i / 70) + 20 * (i % 3),
  ])
  yield ['fitArcSpline', () => city.fitArcSpline(stroke)]

  const rules = { setbacks: 250, maxLotCoverage: 0.4, parkingMinimum: 0.5 }
  yield ['developParcel', () => city.developParcel(plat.parcels[0], rules)]
  const developed = yield ['developPlat', () => city.developPlat(plat, { rules })]
  yield ['platMesh', () => city.platMesh(developed, { terrain })]

  const plan = yield ['savePlan', () => city.savePlan({ name: 'plan', sketches: roads, terrain })]
  yield ['loadPlan', () => city.loadPlan(plan)]
  const surveyor = yield ['new Surveyor', () => new city.Surveyor({ sketches: roads, terrain })]
  yield [
    'commit and undo',
    () => [surveyor.commit({ stroke: [middle, [side / 2, side / 2 + 9000]] }), surveyor.undo()],
  ]
  const saved = yield ['save', () => surveyor.save()]
  yield ['Surveyor.open', () => city.Surveyor.open(saved)]

  const georeference = { longitude: 20, latitude: 50 }
  yield ['toSVG', () => io.toSVG(developed)]
  yield ['toGeoJSON', () => io.toGeoJSON(developed, { georeference })]
  yield ['toGLB', () => io.toGLB(developed, { terrain })]
  const streets = JSON.stringify(io.toGeoJSON(plat, { georeference, layers: ['roads'] }))
  yield ['fromGeoJSON', () => io.fromGeoJSON(streets)]
  const header = `ncols ${samples}\nnrows ${samples}\nxllcorner 0\nyllcorner 0\ncellsize 5\n`
  const ascii = new TextEncoder().encode(
    header + Array.from(terrain.heights, (height) => (height / 100).toFixed(2)).join(' '),
  )
  yield ['readHeightmap', () => io.readHeightmap(ascii, { georeference: 'local' })]
}

/** Returns `[name, first, warm]` for each call, in milliseconds. A module's start-up falls on its first user. */
export async function timeEveryCall(size) {
  const rows = []
  const jobs = calls(SIZES[size])
  for (let next = jobs.next(); !next.done;) {
    const [name, job] = next.value
    let start = performance.now()
    const result = await job()
    const first = performance.now() - start
    const batch = async () => {
      let count = 0
      for (start = performance.now(); !count || performance.now() - start < WARM_MS; count++) await job()
      return (performance.now() - start) / count
    }
    rows.push([name, first, Math.min(await batch(), await batch())])
    next = jobs.next(result)
  }
  return rows
}
