import { expect, test } from 'vitest'
import { hardCases } from '../../demo/gallery/cases.js'
import { subdivide } from '../../js/index.js'
import { audit } from './oracle.js'

/** How many blocks each case encloses; none where it is not listed. */
const expectedBlocks = {
  'median-strip': 1,
  'figure-of-eight': 2,
  block: 1,
  'block-with-yard': 1,
  'block-one-lot-deep': 1,
  'block-tiny': 1,
  'block-triangle': 1,
  'block-concave': 1,
  'block-round': 1,
  'block-with-dead-end': 1,
  'block-with-island': 2,
  roundabout: 1,
  'exact-grid': 16,
  'grid-with-diagonal': 12,
  tunnel: 1,
}

/** How many junction wedges the plain junctions have: one for each interior corner. */
const expectedWedges = {
  straight: 0,
  'two-arms-in-line': 0,
  'right-angle': 1,
  'gentle-bend': 1,
  cross: 4,
  y: 3,
  'five-way': 5,
  'eight-way': 8,
  'tight-30': 2,
  'mid-span-tee': 2,
  'mid-span-crossing': 4,
  'exact-grid': 64,
}

/** The same network turned, mirrored, moved 5,000 km, and with every road and their order reversed. */
function disguised(roads) {
  const [cos, sin] = [Math.cos(0.7311), Math.sin(0.7311)]
  return roads.toReversed().map((road) => ({
    ...road,
    points: road.points.toReversed().map(([x, z]) => [5e8 - x * cos - z * sin, z * cos - x * sin - 5e8]),
    bulges: road.bulges?.toReversed(),
  }))
}

test.each(Object.keys(hardCases))('%s, as it is and in disguise', (name) => {
  for (const roads of [hardCases[name], disguised(hardCases[name])]) {
    const plat = subdivide(roads)
    const { faults, coverage } = audit(plat)
    expect(faults).toEqual([])
    expect(coverage).toBeGreaterThanOrEqual(0.998)
    expect(plat.blocks).toHaveLength(expectedBlocks[name] ?? 0)
    if (name in expectedWedges)
      expect(plat.parcels.filter((parcel) => parcel.subdivisionMode === 'junction')).toHaveLength(
        expectedWedges[name],
      )
  }
})
