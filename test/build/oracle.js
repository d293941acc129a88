// Checks a developed parcel by brute force. It shares no code with the library.

/** Centimetres of rounding that are forgiven. */
const SLACK = 0.002

const cross = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
const gap = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)
const between = (a, b, t) => [a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])]
const edgesOf = (ring) => ring.map((point, i) => [point, ring[(i + 1) % ring.length]])

export const areaOf = (ring) => edgesOf(ring).reduce((sum, [a, b]) => sum + cross(ring[0], a, b), 0) / 2

function foot(p, [a, b]) {
  const along = ((p[0] - a[0]) * (b[0] - a[0]) + (p[1] - a[1]) * (b[1] - a[1])) / gap(a, b) ** 2
  return Math.max(0, Math.min(1, along || 0))
}
const toEdge = (p, edge) => gap(p, between(...edge, foot(p, edge)))
const crossing = ([a, b], [c, d]) =>
  cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0
const endsGap = (e, f) => Math.min(toEdge(e[0], f), toEdge(e[1], f), toEdge(f[0], e), toEdge(f[1], e))

function boxesApart([a, b], [c, d], by) {
  const apart = (k) =>
    Math.min(a[k], b[k]) - by > Math.max(c[k], d[k]) || Math.min(c[k], d[k]) - by > Math.max(a[k], b[k])
  return apart(0) || apart(1)
}
const within = (e, f, distance) =>
  !boxesApart(e, f, distance) && (crossing(e, f) || endsGap(e, f) <= distance)

function isSimple(ring) {
  const edges = edgesOf(ring)
  const last = edges.length - 1
  for (let i = 0; i <= last; i++) {
    if (gap(...edges[i]) === 0) return false
    for (let j = i + 2; j <= last - (i ? 0 : 1); j++) if (within(edges[i], edges[j], 0)) return false
  }
  return areaOf(ring) > 0
}

function covers(edges, p) {
  let winding = 0
  for (const [a, b] of edges)
    if (a[1] <= p[1] !== b[1] <= p[1] && cross(a, b, p) > 0 === b[1] > a[1]) winding += b[1] > a[1] ? 1 : -1
  return winding !== 0 || edges.some((edge) => toEdge(p, edge) <= SLACK)
}

/** Each edge is cut wherever it might leave `outer`, and each piece is tested. */
function contains(outer, inner) {
  const fence = edgesOf(outer)
  return edgesOf(inner).every((edge) => {
    const cuts = [0, 1]
    for (const other of fence) {
      if (boxesApart(edge, other, SLACK)) continue
      cuts.push(foot(other[0], edge))
      const [from, to] = edge.map((end) => cross(...other, end))
      if (from * to < 0) cuts.push(from / (from - to))
    }
    cuts.sort((a, b) => a - b)
    return cuts.every((t, i) => covers(fence, between(...edge, i ? (t + cuts[i - 1]) / 2 : 0)))
  })
}

/** The area that a ring shares with a convex one. */
function sharedArea(ring, convex) {
  for (const [a, b] of edgesOf(convex))
    ring = edgesOf(ring).flatMap(([p, q]) => {
      const [from, to] = [cross(a, b, p), cross(a, b, q)]
      return [...(from >= 0 ? [p] : []), ...(from * to < 0 ? [between(p, q, from / (from - to))] : [])]
    })
  return areaOf(ring)
}
const diagonalOf = (ring) =>
  [Math.min, Math.max].map((pick) => [0, 1].map((k) => pick(...ring.map((p) => p[k]))))
const overlap = (ring, convex) => sharedArea(ring, convex) > 1e4 * SLACK

/** The length along which two outlines run together. */
function sharedLength(edges, others) {
  let length = 0
  for (const edge of edges)
    for (const other of others) {
      if (boxesApart(edge, other, SLACK)) continue
      const [from, to] = other.map((end) => between(...edge, foot(end, edge)))
      if (toEdge(from, other) <= SLACK && toEdge(to, other) <= SLACK) length += gap(from, to)
    }
  return length
}
const opensOnTo = (ring, other, width) => sharedLength(edgesOf(ring), edgesOf(other)) >= width - 0.1

const streetEdges = ({ basePolygon, edgeKinds }, kinds = ['front', 'street']) =>
  edgesOf(basePolygon).filter((_, i) => kinds.includes(edgeKinds[i]))

function* envelopeFaults(parcel) {
  const { basePolygon, edgeKinds, envelope, setbackScale, rules, violations } = parcel
  if (!isSimple(envelope)) yield 'the envelope is not simple'
  if (!contains(basePolygon, envelope)) yield 'the envelope leaves the lot'
  if (!(setbackScale >= 0 && setbackScale <= 1)) yield 'the scale is out of range'
  if (setbackScale < 1 !== violations.some(({ rule }) => rule === 'setbacks'))
    yield 'the scale is misreported'
  const outline = edgesOf(envelope)
  for (const [i, edge] of edgesOf(basePolygon).entries()) {
    const setback = setbackScale * rules.setbacks[edgeKinds[i] === 'street' ? 'front' : edgeKinds[i]] - SLACK
    if (setback > 0 && outline.some((own) => within(own, edge, setback))) yield `setback ${i} is broken`
  }
}

function* buildingFaults({ basePolygon, envelope, frame, rules, building }) {
  const { footprint, floors, height, floorArea } = building
  const [area, lotArea] = [areaOf(footprint), areaOf(basePolygon)]
  if (!isSimple(footprint)) yield 'the footprint is not simple'
  if (!contains(envelope, footprint)) yield 'the footprint leaves the envelope'
  if (area < 9e4 - 1) yield 'the building is under 9 m²'
  if (area > rules.maxLotCoverage * lotArea + 1) yield 'coverage is exceeded'
  if (floors * area > (rules.maxFloorAreaRatio ?? Infinity) * lotArea + floors)
    yield 'the floor area ratio is exceeded'
  if (!Number.isInteger(floors) || floors < 1 || floors > rules.maxFloors) yield 'the floors are out of range'
  if (height !== floors * rules.floorHeight || Math.abs(floorArea / floors - area) > 5)
    yield 'the massing does not add up'
  if (rules.maxLotCoverage === 1) return
  const [c, s] = frame.axis
  for (const point of footprint) {
    const [x, z] = [point[0] - frame.origin[0], point[1] - frame.origin[1]]
    if ([c * x + s * z, c * z - s * x].some((at) => Math.abs(at - 50 * Math.round(at / 50)) > SLACK))
      yield 'a corner is off the grid'
  }
}

function* parkingFaults(parcel) {
  const { basePolygon, building, rules, violations } = parcel
  const { polygon, stalls, aisles, driveway, required } = parcel.parking
  const asked = (rules.parkingMinimum * building.floorArea) / 1e6
  if (required < asked - 1e-6 || required > asked + 1) yield 'the wrong number of stalls is required'
  if (stalls.length < required !== violations.some(({ rule }) => rule === 'parkingMinimum'))
    yield 'the parking minimum is misreported'
  if (polygon.length && !(isSimple(polygon) && contains(basePolygon, polygon)))
    yield 'the parking leaves the lot'
  if (!stalls.length) return

  const bays = [...aisles, ...stalls]
  if (![driveway, ...bays].every(isSimple)) yield 'paving is not simple'
  if (!contains(basePolygon, driveway)) yield 'the driveway leaves the lot'
  if (!bays.every((bay) => contains(polygon, bay))) yield 'a stall or aisle leaves the parking'
  if (sharedLength(edgesOf(driveway), streetEdges(parcel)) < 250) yield 'the driveway misses the street'
  if (bays.some((bay) => overlap(building.footprint, bay) || overlap(driveway, bay)))
    yield 'a stall or aisle is built over'
  // Signed triangles of a fan add up to the ring, convex or not.
  const onDriveway = edgesOf(driveway).reduce((sum, [a, b]) => {
    const sign = Math.sign(cross(driveway[0], a, b))
    return (
      sum +
      (sign && sign * sharedArea(building.footprint, sign > 0 ? [driveway[0], a, b] : [driveway[0], b, a]))
    )
  }, 0)
  if (onDriveway > 1e4 * SLACK) yield 'the building stands on the driveway'
  const boxes = bays.map(diagonalOf)
  for (const [i, bay] of bays.entries())
    for (let j = 0; j < i; j++)
      if (!boxesApart(boxes[i], boxes[j], 0) && overlap(bay, bays[j])) yield 'stalls or aisles overlap'
  if (!aisles.every((aisle) => opensOnTo(aisle, driveway, 250))) yield 'an aisle is cut off'
  for (const stall of stalls) {
    const ends = edgesOf(stall).filter((edge) => Math.abs(gap(...edge) - 250) < SLACK)
    if (ends.length !== 2 || Math.abs(areaOf(stall) - 250 * 500) > 1) yield 'a stall is not 2.5 by 5 m'
    if (sharedLength(ends, [driveway, ...aisles].flatMap(edgesOf)) < 249.9) yield 'a stall is cut off'
  }
}

/** All that is wrong with a developed parcel. */
export function faultsOf(parcel) {
  const { building, parking, rules } = parcel
  return [
    ...envelopeFaults(parcel),
    ...(building ? buildingFaults(parcel) : []),
    ...(parking ? parkingFaults(parcel) : []),
    ...(!parking === Boolean(building && rules.parkingMinimum) ? ['parking is missing or unasked for'] : []),
  ]
}

/** How much of the area that the rules allow a parcel's building covers. */
export function useOf({ basePolygon, envelope, rules, building }) {
  return areaOf(building.footprint) / Math.min(rules.maxLotCoverage * areaOf(basePolygon), areaOf(envelope))
}

/** How far behind its front setback line a parcel's building stands. */
export function recessOf(parcel) {
  const walls = edgesOf(parcel.building.footprint)
  const gaps = streetEdges(parcel, ['front']).flatMap((edge) => walls.map((wall) => endsGap(edge, wall)))
  return Math.min(...gaps) - parcel.setbackScale * parcel.rules.setbacks.front
}
