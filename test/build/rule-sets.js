import { zoningCode } from '../../js/index.js'

export const HALF_COVERED = { setbacks: { front: 300, side: 300, rear: 300 }, maxLotCoverage: 0.5 }

/** Each built-in zone, and rules at their extremes. */
export const ruleSets = {
  ...zoningCode,
  'half covered': HALF_COVERED,
  'half covered, with parking': { ...HALF_COVERED, parkingMinimum: 1 },
  'a filled envelope': { setbacks: { front: 300, side: 300, rear: 900 }, parkingMinimum: 1 },
  'a kiosk': { maxLotCoverage: 0.06, parkingMinimum: 50 },
  'a low floor area ratio': { setbacks: { side: 0.01, rear: 600 }, maxFloorAreaRatio: 0.4 },
  'absurd setbacks': { setbacks: 1e6, maxLotCoverage: 0.5, parkingMinimum: 1 },
  'an absurd front setback': { setbacks: { front: 1e9, side: 100 } },
  'absurd side setbacks': { setbacks: { side: 5000, rear: 300 }, maxLotCoverage: 0.9 },
}
