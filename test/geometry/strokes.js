// Seeded strokes such as a hand draws, and measures of a fitted curve that share no code with the fitter.

import { randomOf } from '../streets/lands.js'

/** Follows [length, curvature] moves from the origin, with a point at each `step`. */
export function drive(moves, step = 100) {
  const points = [[0, 0]]
  let [x, z, angle] = [0, 0, 0]
  for (const [length, curvature] of moves)
    for (let i = 0, count = Math.ceil(length / step); i < count; i++) {
      angle += (curvature * length) / count / 2
      x += (Math.cos(angle) * length) / count
      z += (Math.sin(angle) * length) / count
      angle += (curvature * length) / count / 2
      points.push([x, z])
    }
  return points
}

/** Moves each point by up to `noise`. */
export const shake = (points, noise, random = randomOf(1)) =>
  points.map(([x, z]) => {
    const [distance, angle] = [noise * Math.sqrt(random()), random(0, 2 * Math.PI)]
    return [x + distance * Math.cos(angle), z + distance * Math.sin(angle)]
  })

/** A road of straights and bends with about `count` points. */
export function wander(count, random, { step = 100, tightest = 3000 } = {}) {
  const moves = []
  for (let left = count * step; left > 0; left -= moves.at(-1)[0])
    moves.push([Math.min(left, random(2000, 12_000)), random() < 0.3 ? 0 : random(-1, 1) / tightest])
  return drive(moves, step)
}

export function spansOf({ points, bulges }) {
  return points.slice(1).map((to, i) => {
    const from = points[i]
    const sweep = 4 * Math.atan(bulges?.[i] ?? 0)
    const chord = Math.hypot(to[0] - from[0], to[1] - from[1])
    const start = Math.atan2(to[1] - from[1], to[0] - from[0]) - sweep / 2
    const radius = sweep ? Math.abs(chord / 2 / Math.sin(sweep / 2)) : Infinity
    return { from, to, sweep, start, radius, length: sweep ? radius * Math.abs(sweep) : chord }
  })
}

/** Points along a curve, at most `step` apart. */
export function trace(curve, step) {
  const points = [curve.points[0]]
  for (const { from, sweep, start, radius, length } of spansOf(curve))
    for (let count = Math.ceil(length / step), i = 1; i <= count; i++) {
      const half = (sweep * i) / count / 2
      const chord = sweep ? 2 * radius * Math.abs(Math.sin(half)) : (length * i) / count
      points.push([from[0] + chord * Math.cos(start + half), from[1] + chord * Math.sin(start + half)])
    }
  return points
}

/** The greatest distance from any of `points` to the line through `line`, or `within` if that is more. */
export function farthest(points, line, within = 0) {
  let near = 0
  for (const [x, z] of points) {
    let least = Infinity
    for (let tried = 0; tried < line.length - 1 && least > within; tried++) {
      const i = (near + tried) % (line.length - 1)
      const [ax, az, dx, dz] = [...line[i], line[i + 1][0] - line[i][0], line[i + 1][1] - line[i][1]]
      const t = Math.max(0, Math.min(1, ((x - ax) * dx + (z - az) * dz) / (dx * dx + dz * dz) || 0))
      least = Math.min(least, Math.hypot(ax + t * dx - x, az + t * dz - z))
      if (least <= within) near = Math.max(0, i - 5)
    }
    within = Math.max(within, least)
  }
  return within
}

/** The sharpest kink between spans, in radians. */
export function worstKink(curve, closed = false) {
  const spans = spansOf(curve)
  const kinks = spans.map(({ start }, i) => {
    const before = spans.at(i - 1)
    return i || closed ? Math.abs(Math.sin((start - before.start - before.sweep) / 2)) * 2 : 0
  })
  return kinks.reduce((a, b) => Math.max(a, b))
}
