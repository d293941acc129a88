// Whole cities: their quality beside a published method, and their speed beside Clipper2.
import { generateCity, PATTERNS } from '../../js/index.js'
import { hillsOf, landOf } from '../streets/lands.js'
import { areaOf } from '../streets/oracle.js'
import { measureCase, PAPER_CASES } from '../streets/paper.js'
import { race, report } from './measure.js'
import { clipperOutline } from './peers.js'

const SQUARE_KILOMETRE = 1e10
const SEEDS = 20

for (const paper of PAPER_CASES) {
  const ours = measureCase(paper, SEEDS)
  const compare = (key, unit, atMost) =>
    report(`${paper.name}, ${key}, mean of ${ours.cities} cities`, {
      ours: ours[key],
      against: 'Chen et al.',
      other: paper[key],
      unit,
      atMost,
    })
  compare('parcels', '')
  compare('irregularity', '', 1)
  compare('kilometres', 'km', 1)
  report(`${paper.name}, irregularity of the worst of them`, {
    ours: ours.worstIrregularity,
    against: 'Chen et al.',
    other: paper.irregularity,
    unit: '',
  })
}

function benchCities(squareKilometres, withTargets) {
  const radius =
    1e5 * Math.sqrt((squareKilometres * SQUARE_KILOMETRE) / areaOf(landOf('river', 1, 1e5).boundary))
  const land = landOf('river', 1, radius)
  for (const terrain of [undefined, hillsOf(1, radius, 20_000)])
    for (const pattern of PATTERNS) {
      const ours = () => generateCity({ ...land, pattern, terrain })
      const { roads, parcels } = ours()
      const times = race({ ours, other: clipperOutline(roads) }, { rounds: 5 })
      report(`${squareKilometres} km² ${pattern}${terrain ? ' on hills' : ''}, ${parcels.length} parcels`, {
        ...times,
        against: 'Clipper2 outline',
        atMost: withTargets ? (terrain ? 3 : 1.5) : undefined,
      })
    }
}

benchCities(10, true)
benchCities(0.5, false)
