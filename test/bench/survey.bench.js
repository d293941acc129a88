// One edit of a large town, through to its change event, against Clipper2 finding the town's outline.
import { generateTerrain, Surveyor } from 'city-layout'
import { tiled, town } from '../plat/networks.js'
import { randomOf } from '../streets/lands.js'
import { report } from './measure.js'
import { clipperOutline, realNetworks } from './peers.js'

/** Fewer than the steps that are kept, so that all can be undone. */
const STREETS = 25
const ROUNDS = 11

/** Streets of 100 m, each leaving one that is there. */
function streetsFor(roads) {
  const random = randomOf(1)
  return Array.from({ length: STREETS }, () => {
    const [a, b] = roads[Math.floor(random(0, roads.length))].points
    const [x, z, angle] = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, random(0, 2 * Math.PI)]
    return { stroke: [[x, z], [x + 10_000 * Math.cos(angle), z + 10_000 * Math.sin(angle)]] } // prettier-ignore
  })
}

/** Returns two jobs, the second of which undoes the first. */
function editsOf(sketches, streets, terrain) {
  const surveyor = new Surveyor({ sketches, terrain })
  let events = 0
  surveyor.addEventListener('change', () => events++)
  const each = (edit) => () => {
    events = 0
    streets.forEach(edit)
    if (events !== STREETS) throw new Error('an edit had no event')
  }
  return [each((street) => surveyor.commit(street)), each(() => surveyor.undo())]
}

/** Unlike `race`, this runs each job once a round, in order. Returns their median times. */
function inTurn(jobs) {
  const samples = jobs.map(() => [])
  for (let round = 0; round < ROUNDS; round++)
    jobs.forEach((job, i) => {
      const start = performance.now()
      job()
      samples[i].push(performance.now() - start)
    })
  return samples.map((times) => times.sort((a, b) => a - b)[ROUNDS >> 1])
}

const terrain = generateTerrain({ columns: 2048, origin: [-1e6, -1e6], relief: 20_000 })
const networks = [
  { name: 'city', roads: town(64) },
  ...realNetworks().filter(({ name }) => name.startsWith('portland')),
]

for (const { name, roads } of networks) {
  const streets = streetsFor(roads)
  const [outline, ...totals] = inTurn([
    clipperOutline(roads),
    ...editsOf(roads, streets, terrain),
    ...editsOf(tiled(roads, 10), streets, terrain),
  ])
  for (const [i, edit] of ['commit', 'undo'].entries()) {
    const [once, tenfold] = [totals[i] / STREETS, totals[i + 2] / STREETS]
    report(`${edit} a street, ${name}, ${roads.length} roads`, {
      ours: once,
      against: 'Clipper2 outline',
      other: outline,
      atMost: 1 / 100,
    })
    report('  in ten times the network', { ours: tenfold, against: 'once', other: once, atMost: 1.5 })
  }
}
