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

/** Means over every city, of many seeds and sizes of square lot, with within 5% of the published parcel count. */
export function measureCase({ boundary, parcels }, seeds) {
  const largest = Math.sqrt(areaOf(boundary) / parcels)
  const sides = Array.from({ length: 21 }, (_, i) => Math.round(largest * (1 - i / 200)))
  const cities = sides
    .flatMap((side) =>
      Array.from({ length: seeds }, (_, i) =>
        generateCity({ boundary, seed: i + 1, lotDepth: side, lotWidth: [0.8 * side, 1.2 * side] }),
      ),
    )
    .filter((city) => Math.abs(city.parcels.length / parcels - 1) <= 0.05)
  const irregularities = cities.map((city) =>
    mean(city.parcels.map(({ basePolygon }) => irregularity(basePolygon))),
  )
  return {
    cities: cities.length,
    parcels: mean(cities.map((city) => city.parcels.length)),
    irregularity: mean(irregularities),
    worstIrregularity: Math.max(...irregularities),
    kilometres: mean(cities.map((city) => innerKilometres(city.roads, boundary))),
  }
}
