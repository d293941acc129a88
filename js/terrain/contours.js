import { checkKeys, checkNumber } from '../base/check.js'
import { withPlanHeap } from '../base/plan-module.js'
import { checkBounds } from '../geometry/bounds.js'
import { checkTerrain, copyTerrainIn, HIGHEST, patchUnder } from './terrain.js'

/** @import { Point } from '../geometry/shapes.js' */

/**
 * @typedef {object} Contour A line of equal height, with the higher ground on its left.
 * @property {number} elevation
 * @property {Float64Array} points x,z pairs. A closed line does not repeat its first point.
 * @property {boolean} closed
 * @property {{ point: Point, direction: Point }[]} labels Where to write the elevation, and which way.
 */

/**
 * @typedef {object} ContourOptions
 * @property {number} [interval] Default 1000.
 * @property {number} [labelSpacing] About how far apart a line's labels are. Default 100 cells.
 * @property {import('../geometry/bounds.js').Bounds} [bounds] Traces only the cells under this box.
 */

const LABEL_SPACING_CELLS = 100

/** @param {unknown} interval */
export const checkInterval = (interval = 1000) => checkNumber('interval', interval, 1, HIGHEST)

/**
 * The contours at each multiple of the interval, lowest first.
 * @param {import('./terrain.js').Terrain} terrain
 * @param {ContourOptions} [options]
 * @returns {Contour[]}
 */
export function contours(terrain, options = {}) {
  const { cellSize } = checkTerrain(terrain)
  checkKeys('options', options, ['interval', 'labelSpacing', 'bounds'])
  const { labelSpacing = LABEL_SPACING_CELLS * cellSize, bounds } = options
  const interval = checkInterval(options.interval)
  checkNumber('labelSpacing', labelSpacing, cellSize, Infinity)
  const patch = bounds === undefined ? undefined : patchUnder(terrain, checkBounds('bounds', bounds))
  return withPlanHeap((heap) =>
    readContours(heap.table('cl_contours', copyTerrainIn(heap, terrain, patch), interval, labelSpacing)),
  )
}

/** @param {Record<'lines' | 'points' | 'labels', Float64Array>} table */
function readContours({ lines, points, labels }) {
  /** @type {Contour[]} */
  const found = []
  for (let i = 0, point = 0, label = 0; i < lines.length; point = 2 * lines[i + 2], i += 4) {
    /** @type {Contour['labels']} */
    const own = []
    for (; label < 4 * lines[i + 3]; label += 4)
      own.push({
        point: [labels[label], labels[label + 1]],
        direction: [labels[label + 2], labels[label + 3]],
      })
    found.push({
      elevation: lines[i],
      points: points.slice(point, 2 * lines[i + 2]),
      closed: lines[i + 1] === 1,
      labels: own,
    })
  }
  return found
}
