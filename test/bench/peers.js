// The yardstick for the planner: what Clipper2 needs only to offset and unite a network's roads.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import loadClipper from 'clipper2-wasm/dist/es/clipper2z.js'
import { centreline, widthOf } from '../plat/corridors.js'

export const clipper = await loadClipper()

const ARC_TOLERANCE = 5

/** Returns the job. Paths are loaded beforehand and the result is not read, both in Clipper2's favour. */
export function clipperOutline(roads) {
  const byWidth = new Map()
  for (const road of roads.filter(({ level = 0 }) => level >= 0)) {
    if (!byWidth.has(widthOf(road))) byWidth.set(widthOf(road), new clipper.Paths64())
    const path = clipper.MakePath64(centreline(road, ARC_TOLERANCE).flat().map(Math.round))
    byWidth.get(widthOf(road)).push_back(path)
    path.delete()
  }
  return () => {
    const offsets = [...byWidth].map(([width, paths]) =>
      clipper.InflatePaths64(
        paths,
        width / 2,
        clipper.JoinType.Round,
        clipper.EndType.Round,
        2,
        ARC_TOLERANCE,
      ),
    )
    // Offsetting unites the roads of one width already.
    const united = offsets.reduce((a, b) => {
      const both = clipper.Union64(a, b, clipper.FillRule.NonZero)
      a.delete()
      b.delete()
      return both
    })
    united.delete()
  }
}

/** The networks in the folder that DATA names, if it is set. */
export function realNetworks() {
  const folder = process.env.DATA && join(process.env.DATA, 'streets')
  return (folder ? readdirSync(folder) : []).map((file) =>
    JSON.parse(readFileSync(join(folder, file), 'utf8')),
  )
}
