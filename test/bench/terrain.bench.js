// Contours beside d3-contour, snapshots beside zstd on the raw heights, and what undo holds.
import * as zstd from '@bokuweb/zstd-wasm'
import {
  contours,
  elevationAt,
  evaluateGrade,
  fitArcSpline,
  generateTerrain,
  loadPlan,
  savePlan,
  snapPoint,
  Surveyor,
  terraform,
} from 'city-layout'
import { readHeightmap } from 'city-layout/io'
import { contours as d3Contours } from 'd3-contour'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { shake, wander } from '../geometry/strokes.js'
import { randomOf } from '../streets/lands.js'
import { race, report } from './measure.js'

const HEIGHTMAPS = {
  'portland-heightmap-16bit.png': { cellSize: 1000, heightScale: 1 },
  'portland-ned.tif': {},
  'grand-canyon-terrarium-11-385-803.png': { cellSize: 6180 },
}

const snapshotOf = (terrain) => savePlan({ name: '', sketches: [], terrain })

function raceContours(label, terrain) {
  const levels = [...new Set(contours(terrain).map(({ elevation }) => elevation))]
  const peer = d3Contours().size([terrain.columns, terrain.rows]).thresholds(levels)
  const times = race({ ours: () => contours(terrain), other: () => peer(terrain.heights) }, { rounds: 5 })
  report(`contours, ${label}, ${levels.length} levels`, { ...times, against: 'd3-contour', atMost: 1 / 20 })
}

function raceSnapshots(label, terrain) {
  const raw = new Uint8Array(terrain.heights.buffer)
  const jobs = { ours: () => snapshotOf(terrain), other: () => zstd.compress(raw, 1) }
  const [ours, other] = [jobs.ours(), jobs.other()]
  const against = 'zstd-wasm'
  report(`compress, ${label}`, { ...race(jobs), against, atMost: 1 / 2 })
  report(`size, ${label}`, {
    ours: ours.length / 1024,
    other: other.length / 1024,
    against,
    unit: 'KB',
    atMost: 1 / 1.5,
  })
  report(`expand, ${label}`, {
    ...race({ ours: () => loadPlan(ours), other: () => zstd.decompress(other) }),
    against,
  })
}

function heldBytes() {
  for (let i = 0; i < 3; i++) globalThis.gc()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

function weighHistory(terrain, radius) {
  const random = randomOf(radius)
  const side = terrain.columns * terrain.cellSize
  const before = heldBytes()
  const surveyor = new Surveyor({ terrain })
  for (let step = 0; step < 30; step++) {
    surveyor.terraform({ tool: 'raise', center: [random(0, side), random(0, side)], radius })
    surveyor.endStep()
  }
  const held = heldBytes() - before - terrain.heights.byteLength
  report(`30 brush steps of ${radius / 100} m, beyond the live heights`, {
    ours: held / 1024,
    against: 'one snapshot',
    other: snapshotOf(terrain).length / 1024,
    unit: 'KB',
    atMost: 1.3,
  })
  return surveyor
}

function raceLocalCalls(large, small) {
  const road = { points: [[9000, 9000], [29_000, 12_000]], bulges: [0.2] } // prettier-ignore
  const brushing = (surveyor) => () =>
    surveyor.terraform({ tool: 'raise', center: road.points[1], radius: 5000, amount: 1 })
  const calls = {
    elevationAt: (terrain) => () => elevationAt(terrain, road.points[1]),
    snapPoint: (terrain) => () => snapPoint(road.points[1], { terrain }),
    evaluateGrade: (terrain) => () => evaluateGrade(road, terrain),
    'Surveyor.terraform': (terrain) => brushing(new Surveyor({ terrain })),
  }
  for (const [name, on] of Object.entries(calls))
    report(`${name}, 2048²`, { ...race({ ours: on(large), other: on(small) }), against: '129²', atMost: 1.5 })
}

await zstd.init()
const large = generateTerrain({ columns: 2048, relief: 30_000 })
const hills = generateTerrain({ columns: 1024, relief: 20_000 })
const terrains = {
  '1024² hills': hills,
  '1024² lowland': terraform(generateTerrain({ columns: 1024, seed: 2 }), {
    tool: 'flatten',
    center: [3e5, 3e5],
    radius: 2e5,
  }),
  '257²': generateTerrain(),
}
if (process.env.DATA)
  for (const [file, options] of Object.entries(HEIGHTMAPS))
    terrains[file.split('.')[0]] = await readHeightmap(
      readFileSync(join(process.env.DATA, 'terrain', file)),
      options,
    )

for (const [label, terrain] of Object.entries(terrains)) raceContours(label, terrain)
for (const [label, terrain] of Object.entries({ '2048² hills': large, ...terrains }))
  raceSnapshots(label, terrain)
// These are kept, so that none is collected while the next is weighed.
export const surveyors = [5000, 20_000, 50_000].map((radius) => weighHistory(large, radius))
raceLocalCalls(large, generateTerrain({ columns: 129 }))

const [long, short] = [200_000, 20_000].map((count) => shake(wander(count, randomOf(1)), 40))
const fits = race({ ours: () => fitArcSpline(long), other: () => fitArcSpline(short) }, { rounds: 3 })
report('fitArcSpline, 200,000 points', { ...fits, against: '20,000 points', atMost: 12 })
