// Reads a mesh back as triangles of [x, height, z] points, in the plat's own centimetres.

export function trianglesOf({ origin, parcelIds, groups }, ...materials) {
  return groups
    .filter(({ material }) => !materials.length || materials.includes(material))
    .flatMap(({ material, positions, normals, indices, parcels }) =>
      Array.from({ length: indices.length / 3 }, (_, i) => {
        const corners = [...indices.subarray(3 * i, 3 * i + 3)]
        const raw = corners.map((at) => [...positions.subarray(3 * at, 3 * at + 3)])
        const [u, v] = [1, 2].map((k) => raw[k].map((value, axis) => value - raw[0][axis]))
        return {
          material,
          id: parcelIds[parcels[corners[0]]],
          raw,
          points: raw.map(([x, y, z]) => [origin[0] + 100 * x, 100 * y, origin[1] - 100 * z]),
          /** The right-handed cross product of its sides, halved: square metres along each axis. */
          facing: [0, 1, 2].map(
            (k) => (u[(k + 1) % 3] * v[(k + 2) % 3] - u[(k + 2) % 3] * v[(k + 1) % 3]) / 2,
          ),
          normal: [...normals.subarray(3 * corners[0], 3 * corners[0] + 3)],
        }
      }),
    )
}

export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2]

/** Square metres, seen from above. */
export const planArea = (triangles) => triangles.reduce((sum, { facing }) => sum + facing[1], 0)

/** Cubic metres, positive if the triangles face outward. */
export const volumeOf = (triangles) =>
  triangles.reduce(
    (sum, { raw, facing }) =>
      sum +
      dot(
        raw[0].map((value, k) => value - triangles[0].raw[0][k]),
        facing,
      ) /
        3,
    0,
  )

/** Whether each edge is run as often one way as the other. */
export function isClosed(triangles) {
  const edges = (step) =>
    triangles.flatMap(({ raw }) => raw.map((point, i) => `${point} ${raw[(i + step) % 3]}`)).sort()
  return String(edges(1)) === String(edges(2))
}

/** The metres, seen from above, of the edges that no triangle runs back along. A crack adds to it. */
export function rimLength(triangles) {
  const open = new Map()
  for (const { raw } of triangles)
    for (const [i, a] of raw.entries()) {
      const b = raw[(i + 1) % 3]
      const twins = open.get(`${b} ${a}`)
      if (twins?.length) twins.pop()
      else open.set(`${a} ${b}`, [...(open.get(`${a} ${b}`) ?? []), Math.hypot(a[0] - b[0], a[2] - b[2])])
    }
  return [...open.values()].flat().reduce((sum, length) => sum + length, 0)
}

/** What a plumb line meets, from the top down. */
export function plumb(triangles, [x, z]) {
  const side = (a, b) => (a[0] - x) * (b[2] - z) - (a[2] - z) * (b[0] - x)
  const hits = []
  for (const { material, points } of triangles) {
    const [a, b, c] = points
    const [u, v, w] = [side(b, c), side(c, a), side(a, b)]
    if (u >= 0 && v >= 0 && w >= 0 && u + v + w > 0)
      hits.push({ material, height: (u * a[1] + v * b[1] + w * c[1]) / (u + v + w) })
  }
  return hits.sort((p, q) => q.height - p.height)
}

/** The upright faces that look at `from` across the line to `to`: how far along it, and their heights there. */
export function facesAcross(triangles, from, to) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1])
  const [east, north] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length]
  const aside = ([x, , z]) => east * (z - from[1]) - north * (x - from[0])
  const faces = new Map()
  for (const { material, points, facing } of triangles) {
    if (facing[1] !== 0 || facing[0] * east - facing[2] * north >= 0) continue
    for (const [i, a] of points.entries()) {
      const b = points.at(i - 1)
      if (aside(a) * aside(b) >= 0) continue
      const [x, height, z] = a.map((at, k) => at + ((b[k] - at) * aside(a)) / (aside(a) - aside(b)))
      const along = east * (x - from[0]) + north * (z - from[1])
      if (along < 0 || along > length) continue
      const { top = height, bottom = height } = faces.get(material) ?? {}
      faces.set(material, { material, along, top: Math.max(top, height), bottom: Math.min(bottom, height) })
    }
  }
  return [...faces.values()]
}
