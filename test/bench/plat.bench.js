// The whole of a subdivision, against Clipper2 finding only the outline of the roads.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { parcelAt, roadGraph, subdivide, subdivideBuffers } from '../../js/index.js'
import { countryside, tiled, town } from '../plat/networks.js'
import { race, report } from './measure.js'
import { clipperOutline, realNetworks } from './peers.js'

const copyPoints = (points) => points.map((point) => [point[0], point[1]])
const copyRings = (rings) => rings.map(copyPoints)

/** What plain JavaScript needs to allocate a plat's objects, with every value ready and no string to make. */
const allocate = (plat) => ({
  roads: plat.roads.map((r) => ({
    id: r.id,
    points: copyPoints(r.points),
    class: r.class,
    level: r.level,
    width: r.width,
  })),
  junctions: plat.junctions.map((j) => ({
    id: j.id,
    position: [j.position[0], j.position[1]],
    kind: j.kind,
    roadIds: j.roadIds.slice(),
    tight: j.tight,
  })),
  frontageEdges: plat.frontageEdges.map((e) => ({
    id: e.id,
    roadId: e.roadId,
    side: e.side,
    points: copyPoints(e.points),
    trimStart: e.trimStart,
    trimEnd: e.trimEnd,
  })),
  blocks: plat.blocks.map((b) => ({
    id: b.id,
    polygon: copyPoints(b.polygon),
    holes: copyRings(b.holes),
    frontageEdgeIds: b.frontageEdgeIds.slice(),
    kerbs: b.kerbs.map((ring) => ring.slice()),
  })),
  parcels: plat.parcels.map((p) => ({
    id: p.id,
    basePolygon: copyPoints(p.basePolygon),
    area: p.area,
    frontageEdgeId: p.frontageEdgeId,
    blockId: p.blockId,
    edgeKinds: p.edgeKinds.slice(),
    station: p.station,
    subdivisionMode: p.subdivisionMode,
  })),
  yards: plat.yards.map((y) => ({
    polygon: copyPoints(y.polygon),
    holes: copyRings(y.holes),
    blockId: y.blockId,
  })),
})

function benchNetwork({ name, roads }) {
  const times = race({ buffers: () => subdivideBuffers(roads), clipper: clipperOutline(roads) })
  const plat = subdivide(roads)
  report(`subdivideBuffers, ${name}, ${plat.parcels.length} parcels`, {
    ours: times.buffers,
    against: 'Clipper2 outline',
    other: times.clipper,
    atMost: 0.5,
  })
  const { objects, buffers, floor } = race(
    {
      objects: () => subdivide(roads),
      buffers: () => subdivideBuffers(roads),
      floor: () => allocate(plat),
    },
    { rounds: plat.parcels.length < 10_000 ? 41 : 9 },
  ) // A small difference of two times needs more samples.
  report('  what subdivide adds', {
    ours: objects - buffers,
    against: 'allocation',
    other: floor,
    atMost: 1.5,
  })
}

/** The megabytes by which one call raises the peak memory of a new process. */
function peakMemory(copies) {
  const script = `
    import { subdivideBuffers } from '../../js/index.js'
    import { tiled, town } from '../plat/networks.js'
    const roads = tiled(town(40), ${copies})
    subdivideBuffers(town(2))
    gc()
    const before = process.memoryUsage.rss()
    subdivideBuffers(roads)
    console.log((process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20)`
  const cwd = fileURLToPath(new URL('.', import.meta.url))
  return Number(execFileSync(process.execPath, ['--expose-gc', '--input-type=module', '-e', script], { cwd }))
}

const seeded = [
  { name: 'village', roads: town(6) },
  { name: 'countryside', roads: countryside(600) },
  { name: 'city', roads: town(64) },
]
// Smallest first: after a large plat the engine puts all such objects straight into its old generation.
for (const network of [...seeded, ...realNetworks()].toSorted((a, b) => a.roads.length - b.roads.length))
  benchNetwork(network)

const [one, ten] = [1, 10].map((copies) => tiled(town(40), copies))
const growth = race({ one: () => subdivideBuffers(one), ten: () => subdivideBuffers(ten) })
report('ten times the network: time', { ours: growth.ten, against: 'once', other: growth.one, atMost: 12 })
report('ten times the network: memory', {
  ours: peakMemory(10),
  against: 'once',
  other: peakMemory(1),
  atMost: 12,
  unit: 'MB',
})

const plat = subdivide(one)
const inside = plat.parcels[1000].basePolygon[2]
const queries = race({
  pick: () => parcelAt(plat, inside),
  graph: () => roadGraph(plat),
  buffers: () => subdivideBuffers(one),
})
report('parcelAt', { ours: queries.pick, against: 'subdivideBuffers', other: queries.buffers })
report('roadGraph', { ours: queries.graph, against: 'subdivideBuffers', other: queries.buffers })
