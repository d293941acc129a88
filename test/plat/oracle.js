// Audits a plat against its roads with JSTS. It shares no code with the library.
import IndexedPointInAreaLocator from 'jsts/org/locationtech/jts/algorithm/locate/IndexedPointInAreaLocator.js'
import Orientation from 'jsts/org/locationtech/jts/algorithm/Orientation.js'
import Coordinate from 'jsts/org/locationtech/jts/geom/Coordinate.js'
import Envelope from 'jsts/org/locationtech/jts/geom/Envelope.js'
import GeometryFactory from 'jsts/org/locationtech/jts/geom/GeometryFactory.js'
import LineSegment from 'jsts/org/locationtech/jts/geom/LineSegment.js'
import Location from 'jsts/org/locationtech/jts/geom/Location.js'
import STRtree from 'jsts/org/locationtech/jts/index/strtree/STRtree.js'
import BufferOp from 'jsts/org/locationtech/jts/operation/buffer/BufferOp.js'
import DistanceOp from 'jsts/org/locationtech/jts/operation/distance/DistanceOp.js'
import IsValidOp from 'jsts/org/locationtech/jts/operation/valid/IsValidOp.js'
import { centreline, givesAccess, widthOf } from './corridors.js'

/** Centimetres that chords may take from a road, and that rounding may move a lot line. */
const KERB_SLACK = 10
const LINE_SLACK = 0.06

const factory = new GeometryFactory()
const coordinate = ([x, z]) => new Coordinate(x, z)
const ringOf = (points) => factory.createLinearRing([...points, points[0]].map(coordinate))
export const polygonOf = ({ polygon, holes = [] }) =>
  factory.createPolygon(ringOf(polygon), holes.map(ringOf))
export const shrunk = (polygon) => BufferOp.bufferOp(polygon, -LINE_SLACK, 1)
export const meet = (a, b, within = 0) =>
  !a.isEmpty() && !b.isEmpty() && DistanceOp.isWithinDistance(a, b, within)
export const holds = (polygon, point) => meet(polygon, factory.createPoint(coordinate(point)))

function treeOf(items, envelopeOf) {
  const tree = new STRtree()
  for (const item of items) tree.insert(envelopeOf(item), item)
  return (envelope) => (items.length ? tree.query(envelope).toArray() : [])
}

function grown(envelope, margin) {
  const copy = new Envelope(envelope)
  copy.expandBy(margin)
  return copy
}

function sticksOf(roads) {
  return roads
    .filter(({ level = 0 }) => level >= 0)
    .flatMap((road) =>
      centreline(road, 0.3).flatMap((point, i, line) =>
        i
          ? {
              road,
              half: widthOf(road) / 2,
              segment: new LineSegment(coordinate(line[i - 1]), coordinate(point)),
            }
          : [],
      ),
    )
}

const edgesOf = (ring) =>
  ring.map((point, i) => new LineSegment(coordinate(point), coordinate(ring[(i + 1) % ring.length])))

function* faultsOfParcel({ parcel, polygon }, sticks, roadOfEdge) {
  if (!Orientation.isCCW(polygon.getCoordinates())) yield 'runs clockwise'
  if (Math.abs(polygon.getArea() - parcel.area) > 1) yield 'misstates its area'
  const edges = edgesOf(parcel.basePolygon)
  const gap = (stick, thing) => stick.segment.distance(thing) - stick.half
  const isOnRoad = (stick) =>
    edges.some((edge) => gap(stick, edge) < -KERB_SLACK) ||
    holds(polygon, [stick.segment.p0.x, stick.segment.p0.y])
  if (sticks.some(isOnRoad)) yield 'stands on a road'

  const streets = sticks.filter(({ road }) => givesAccess(road))
  const onStreet = edges.filter((_, i) => ['front', 'street'].includes(parcel.edgeKinds[i]))
  if (!onStreet.every((edge) => streets.some((stick) => gap(stick, edge.midPoint()) < KERB_SLACK)))
    yield 'has a front edge that is on no street'
  if (onStreet.reduce((sum, edge) => sum + edge.getLength(), 0) < 299.9) yield 'has under 3 m of frontage'
  for (const id of [parcel.frontageEdgeId, ...(parcel.sideEdgeId ? [parcel.sideEdgeId] : [])])
    if (
      !streets.some(
        (stick) =>
          stick.road.id === roadOfEdge.get(id) && onStreet.some((edge) => gap(stick, edge) < KERB_SLACK),
      )
    )
      yield `does not touch frontage edge ${id}`
}

function* faultsOfBlocks(blocks, parts) {
  const byId = new Map(
    blocks.map((block) => {
      const polygon = polygonOf(block)
      return [block.id, { area: polygon.getArea(), used: 0, locator: new IndexedPointInAreaLocator(polygon) }]
    }),
  )
  if (byId.size < blocks.length) yield 'two blocks share an id'
  for (const { name, blockId, polygon, core } of parts.filter((part) => part.blockId !== null)) {
    const block = byId.get(blockId)
    if (!block || core.getCoordinates().some((corner) => block.locator.locate(corner) === Location.EXTERIOR))
      yield `${name} is outside its block`
    else block.used += polygon.getArea()
  }
  for (const [id, { area, used }] of byId)
    if (Math.abs(area - used) > 1e4 + 1e-4 * area) yield `block ${id} is not the sum of its parcels and yards`
}

/** The share of good ground that is in a parcel: where a street is the nearest road, with room for a lot. */
function coverageOf(sticks, sticksNear, partsNear, lotDepth) {
  const streets = sticks.filter(({ road }) => givesAccess(road))
  const spacing = Math.max(300, streets.reduce((sum, { segment }) => sum + segment.getLength(), 0) / 1500)
  let [good, covered, along] = [0, 0, spacing / 2]
  for (const { segment, half } of streets) {
    for (; along < segment.getLength(); along += spacing)
      for (const depth of [-0.85, -0.3, 0.1, 0.6].map((share) => share * lotDepth)) {
        const beside = (offset) =>
          segment.pointAlongOffset(along / segment.getLength(), Math.sign(depth) * (half + offset))
        const room = Math.max(Math.abs(depth), 800)
        const centre = beside(room)
        if (
          sticksNear(grown(new Envelope(centre), room)).some(
            (stick) => stick.segment.distance(centre) - stick.half < room - 0.5,
          )
        )
          continue
        const probe = beside(Math.abs(depth))
        good++
        covered += partsNear(new Envelope(probe)).some(
          (part) => part.parcel && holds(part.polygon, [probe.x, probe.y]),
        )
      }
    along -= segment.getLength()
  }
  return good ? covered / good : 1
}

/** Returns the broken promises, each as a sentence, and the coverage. */
export function audit(
  plat,
  { lotWidth = 1000, lotDepth = 3000, minLotArea = ([lotWidth].flat()[0] * lotDepth) / 3 } = {},
) {
  const faults = []
  const sticks = sticksOf(plat.roads)
  const sticksNear = treeOf(sticks, ({ segment, half }) =>
    grown(new Envelope(segment.p0, segment.p1), half + KERB_SLACK),
  )
  const roadOfEdge = new Map(plat.frontageEdges.map((edge) => [edge.id, edge.roadId]))
  const parts = [
    ...plat.parcels.map((parcel) => ({
      name: `parcel ${parcel.id}`,
      parcel,
      blockId: parcel.blockId,
      polygon: polygonOf({ polygon: parcel.basePolygon }),
    })),
    ...plat.yards.map((yard, i) => ({ name: `yard ${i}`, blockId: yard.blockId, polygon: polygonOf(yard) })),
  ].map((part, index) => ({ ...part, index, core: shrunk(part.polygon) }))
  const partsNear = treeOf(parts, ({ polygon }) => polygon.getEnvelopeInternal())

  if (new Set(plat.parcels.map(({ id }) => id)).size < plat.parcels.length)
    faults.push('two parcels share an id')
  if (roadOfEdge.size < plat.frontageEdges.length) faults.push('two frontage edges share an id')
  for (const part of parts) {
    if (!IsValidOp.isValid(part.polygon)) faults.push(`${part.name} is not a valid polygon`)
    for (const other of partsNear(part.core.getEnvelopeInternal()))
      if (other.index < part.index && meet(part.core, other.core))
        faults.push(`${part.name} and ${other.name} share ground`)
    if (!part.parcel) continue
    if (part.polygon.getArea() < minLotArea) faults.push(`${part.name} is too small`)
    for (const fault of faultsOfParcel(part, sticksNear(part.polygon.getEnvelopeInternal()), roadOfEdge))
      faults.push(`${part.name} ${fault}`)
  }
  faults.push(...faultsOfBlocks(plat.blocks, parts))
  return { faults, coverage: coverageOf(sticks, sticksNear, partsNear, lotDepth) }
}
