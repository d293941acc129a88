/** @import { Rules } from './rules.js' */

/** @typedef {'detached' | 'terrace' | 'apartments' | 'commercial' | 'downtown' | 'industrial' | 'park'} BuiltInZone */

/**
 * @template {object} T
 * @param {T} value
 * @returns {T}
 */
function deepFreeze(value) {
  for (const part of Object.values(value)) if (typeof part === 'object') deepFreeze(part)
  return Object.freeze(value)
}

/**
 * A small zoning code, typical of no one city. It is frozen: spread a zone to make a variant.
 * @type {Readonly<Record<BuiltInZone, Rules>>}
 */
export const zoningCode = /* @__PURE__ */ deepFreeze({
  detached: {
    setbacks: { front: 500, side: 150, rear: 600 },
    maxLotCoverage: 0.3,
    maxFloors: 2,
    parkingMinimum: 0.2,
    parkingMaximum: 0.3,
    lotWidth: [1400, 2200],
    lotDepth: 3500,
  },
  terrace: {
    setbacks: { front: 200, side: 0, rear: 500 },
    maxLotCoverage: 0.5,
    minFloors: 2,
    maxFloors: 3,
    lotWidth: [550, 800],
    lotDepth: 2500,
  },
  apartments: {
    setbacks: { front: 300, side: 300, rear: 400 },
    maxLotCoverage: 0.35,
    maxFloors: 6,
    maxFloorAreaRatio: 1.8,
    parkingMinimum: 0.4,
    lotWidth: [2500, 4000],
    lotDepth: 4000,
  },
  commercial: {
    setbacks: { front: 0, side: 0, rear: 300 },
    maxLotCoverage: 0.45,
    maxFloors: 3,
    floorHeight: 400,
    maxFloorAreaRatio: 1.2,
    parkingMinimum: 1,
    lotWidth: [2000, 4000],
    lotDepth: 4000,
  },
  downtown: {
    setbacks: { front: 0, side: 0, rear: 0 },
    maxLotCoverage: 1,
    minFloors: 4,
    maxFloors: 20,
    floorHeight: 380,
    maxFloorAreaRatio: 15,
    lotWidth: [2000, 4000],
    lotDepth: 3500,
  },
  industrial: {
    setbacks: { front: 600, side: 400, rear: 400 },
    maxLotCoverage: 0.45,
    maxFloors: 2,
    floorHeight: 550,
    parkingMinimum: 0.5,
    lotWidth: [4000, 8000],
    lotDepth: 6000,
  },
  park: { maxLotCoverage: 0, lotWidth: [6000, 12000], lotDepth: 6000 },
})
