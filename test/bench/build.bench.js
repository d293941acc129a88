// Developing a whole plat, against Clipper2 only insetting its parcels; and meshing it.
import {
  developParcel,
  developPlat,
  generateCity,
  generateTerrain,
  platMesh,
  subdivide,
} from '../../js/index.js'
import { rectangle } from '../streets/lands.js'
import { race, report } from './measure.js'
import { clipper, realNetworks } from './peers.js'

const SETBACK = 300
const rules = { setbacks: SETBACK, maxLotCoverage: 0.5 }
const parked = { ...rules, parkingMinimum: 1 }

function pathsOf({ basePolygon }) {
  const paths = new clipper.Paths64()
  const path = clipper.MakePath64(basePolygon.flat().map(Math.round))
  paths.push_back(path)
  path.delete()
  return paths
}

const inset = (paths) =>
  clipper.InflatePaths64(paths, -SETBACK, clipper.JoinType.Miter, clipper.EndType.Polygon, 2, 0)

/** From a parcel to its inset's points, as a program that uses Clipper2 must go. */
function insetPoints(parcel) {
  const paths = pathsOf(parcel)
  const result = inset(paths)
  const points = []
  if (result.size()) {
    const path = result.get(0)
    const xyz = path.view()
    for (let i = 0; i < xyz.length; i += 3) points.push([Number(xyz[i]), Number(xyz[i + 1])])
    path.delete()
  }
  result.delete()
  paths.delete()
  return points
}

function benchDevelop(name, plat) {
  const loaded = plat.parcels.map(pathsOf)
  const times = race({
    bare: () => loaded.forEach((paths) => inset(paths).delete()),
    develop: () => developPlat(plat, { rules }),
    whole: () => plat.parcels.map(insetPoints),
    parking: () => developPlat(plat, { rules: parked }),
  })
  for (const paths of loaded) paths.delete()
  const ours = times.develop
  report(`developPlat, ${name}, ${plat.parcels.length} parcels`, {
    ours,
    against: 'Clipper2 inset',
    other: times.whole,
    atMost: 0.5,
  })
  report('  with its paths loaded and its results unread', {
    ours,
    against: 'Clipper2 inset',
    other: times.bare,
    atMost: 0.5,
  })
  report('  with parking', { ours: times.parking, against: 'without', other: ours, atMost: 3 })
}

function benchMesh(side) {
  const plat = cityOf(side, 'organic')
  const developed = developPlat(plat, { rules: parked })
  const terrain = generateTerrain({ columns: side / 1000 + 1 })
  const bounds = [0.4 * side, 0.4 * side, 0.5 * side, 0.5 * side]
  const arrays = platMesh(developed, { terrain })
    .groups.flatMap(Object.values)
    .filter((value) => ArrayBuffer.isView(value))
  const times = race({
    copy: () => arrays.map((array) => array.slice()),
    level: () => platMesh(developed),
    draped: () => platMesh(developed, { terrain }),
    tile: () => platMesh(developed, { terrain, bounds }),
    develop: () => developPlat(plat, { rules: parked }),
  })
  report('platMesh', { ours: times.level, against: 'developPlat', other: times.develop })
  report('  on a 10 m terrain', { ours: times.draped, against: 'level', other: times.level })
  report('  the same', { ours: times.draped, against: 'copying its arrays', other: times.copy })
  report('  one tile of a hundred', { ours: times.tile, against: 'the whole', other: times.draped })
}

const cityOf = (side, pattern) => generateCity({ boundary: rectangle(side, side), pattern })

const village = cityOf(50_000, 'grid')

benchDevelop('organic', cityOf(400_000, 'organic'))
benchDevelop('suburb', cityOf(250_000, 'suburb'))
benchDevelop('grid', village)
for (const { name, roads } of realNetworks()) benchDevelop(name, subdivide(roads))

const [parcel] = village.parcels
const single = race({ ours: () => developParcel(parcel, rules), other: () => insetPoints(parcel) })
report('developParcel', {
  ours: 1000 * single.ours,
  against: 'Clipper2 inset',
  other: 1000 * single.other,
  unit: 'µs',
})
benchMesh(200_000)
