// Seeded street networks for tests and benchmarks. Lengths are centimetres.
import { randomOf } from '../streets/lands.js'

const PITCH = 9000

/** A warped street grid of `side` × `side` blocks, a road to every few blocks, with gaps and dead ends. */
export function town(side, seed = 1) {
  const random = randomOf(seed)
  const at = (u, v) => [
    Math.round(PITCH * (u + 0.9 * Math.sin(v / 4 + seed) + 0.3 * Math.sin(u / 2.3))),
    Math.round(0.8 * PITCH * (v + 0.7 * Math.sin(u / 5) + 0.35 * Math.sin(v / 1.7))),
  ]
  const roads = []
  for (const across of [false, true])
    for (let line = 0; line <= side; line++)
      for (let from = 0, to; from < side; from = to) {
        to = Math.min(side, from + 1 + Math.floor(random(0, 4)))
        const isMain = line % 6 === 0
        const fate = isMain ? 1 : random()
        if (fate < 0.08) continue
        const points = []
        for (let t = from; t <= to - (fate < 0.2 ? 0.5 : 0); t += 0.5)
          points.push(across ? at(t, line) : at(line, t))
        roads.push({
          id: `${across ? 'row' : 'column'}-${line}-${from}`,
          points,
          class: isMain ? 'arterial' : 'local',
        })
      }
  return roads
}

/** Winding roads that branch off each other, with open land between them. */
export function countryside(count, seed = 1) {
  const random = randomOf(seed)
  const extent = 35_000 * Math.sqrt(count)
  const roads = []
  for (let i = 0; i < count; i++) {
    const parent = i % 4 ? roads[i - 1].points : undefined
    const points = [
      parent?.[parent.length >> 1] ?? [Math.round(random(0, extent)), Math.round(random(0, extent))],
    ]
    for (let heading = random(0, 7), steps = random(3, 16); steps > 0; steps--) {
      heading += random(-0.3, 0.3)
      const step = random(1000, 5000)
      points.push(
        [Math.cos, Math.sin].map((part, axis) => Math.round(points.at(-1)[axis] + step * part(heading))),
      )
    }
    roads.push({ id: `lane-${i}`, points })
  }
  return roads
}

/** Copies of a network side by side, so that the work is exactly that many times as much. */
export function tiled(roads, copies) {
  const xs = roads.flatMap((road) => road.points.map(([x]) => x))
  const pitch = 50_000 + xs.reduce((a, b) => Math.max(a, b)) - xs.reduce((a, b) => Math.min(a, b))
  return Array.from({ length: copies }, (_, copy) =>
    roads.map((road) => ({
      ...road,
      id: `${road.id}/${copy}`,
      points: road.points.map(([x, z]) => [x + (copy % 4) * pitch, z + (copy >> 2) * 1.5 * pitch]),
    })),
  ).flat()
}
