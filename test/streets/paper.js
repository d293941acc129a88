// The two cases of Chen, Song and Ortner (Eurographics 2024). Their figures are known second-hand, from the
// notes of a reimplementation.
import { generateCity } from '../../js/index.js'
import { ellipse, rectangle } from './lands.js'
import { areaOf, irregularity, piecesOf, toSegment } from './oracle.js'

export const PAPER_CASES = [
  {
    name: 'rectangle',
    boundary: rectangle(189_300, 115_000),
    parcels: 116,
    irregularity: 0.0097,
    kilometres: 7.57,
  },
  { name: 'ellipse', boundary: ellipse(98_900, 62_800), parcels: 128, irregularity: 0.037, kilometres: 9.29 },
]

const SHORE_STREET_REACH = 1200
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length

function innerKilometres(roads, boundary) {
  const isInner = (p) => boundary.every((a, i) => toSegment(p, a, boundary.at(i - 1)) > SHORE_STREET_REACH)
  const inner = piecesOf(roads, 2000).filter(({ a, b }) => isInner(a) || isInner(b))
  return inner.reduce((sum, { a, b }) => sum + Math.hypot(a[0] - b[0], a[1] - b[1]), 0) / 1e5
}

/** Means over seeds, at the size of square lot that comes nearest to the published count. Only the count picks it. */
export function measureCase({ boundary, parcels }, seeds) {
  const citiesAt = (side) =>
    Array.from({ length: seeds }, (_, i) =>
      generateCity({ boundary, seed: i + 1, lotDepth: side, lotWidth: [0.8 * side, 1.2 * side] }),
    )
  const countOf = (cities) => mean(cities.map((city) => city.parcels.length))
  const largest = Math.sqrt(areaOf(boundary) / parcels)
  const cities = Array.from({ length: 11 }, (_, i) => citiesAt(Math.round(largest * (1 - i / 100)))).reduce(
    (best, next) => (Math.abs(countOf(next) - parcels) < Math.abs(countOf(best) - parcels) ? next : best),
  )
  return {
    parcels: countOf(cities),
    irregularity: mean(
      cities.flatMap((city) => city.parcels.map(({ basePolygon }) => irregularity(basePolygon))),
    ),
    kilometres: mean(cities.map((city) => innerKilometres(city.roads, boundary))),
  }
}
