import { withPlanHeap } from '../base/plan-module.js'
import { copyRoadsIn, packRoads } from '../geometry/roads.js'
import { packCosts } from './costs.js'
import { groundAt } from './elevation.js'
import { checkTerrain } from './terrain.js'

/** @import { Road } from '../geometry/roads.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Costs } from './costs.js' */
/** @import { Terrain } from './terrain.js' */

/**
 * @typedef {object} GradeSegment
 * @property {Point} from
 * @property {Point} to
 * @property {number} start The distance along the road of `from`.
 * @property {number} end
 * @property {number | null} grade Of its steepest part, up or down: 0.06 is 6%. Null off the terrain.
 * @property {number | null} rise How much higher `to` is than `from`. Null off the terrain.
 * @property {number} limit
 * @property {boolean} violation
 * @property {number} cost
 */

/**
 * @typedef {object} Grade
 * @property {GradeSegment[]} segments
 * @property {number} length
 * @property {number | null} steepest The greatest grade that is known.
 * @property {boolean} violation Whether any segment is over its limit.
 * @property {boolean} offTerrain Whether any part of the road is off the terrain.
 * @property {number} cost Where the grade is not known, it counts the length alone.
 */

/** The ground is read this often, which sees a hill of a single sample. */
const STEPS_PER_CELL = 4

const orNull = (/** @type {number} */ value) => (Number.isNaN(value) ? null : value)

/**
 * @param {Record<'segments' | 'roads', Float64Array>} table
 * @returns {Grade[]}
 */
function readGrades({ segments, roads }) {
  const grades = []
  for (let r = 0, i = 0; r < roads.length; r += 7) {
    /** @type {GradeSegment[]} */
    const own = []
    for (; i < 10 * roads[r]; i += 10)
      own.push({
        from: [segments[i], segments[i + 1]],
        to: [segments[i + 2], segments[i + 3]],
        start: segments[i + 4],
        end: segments[i + 5],
        grade: orNull(segments[i + 6]),
        rise: orNull(segments[i + 7]),
        limit: roads[r + 1],
        violation: segments[i + 8] === 1,
        cost: segments[i + 9],
      })
    grades.push({
      segments: own,
      length: roads[r + 2],
      steepest: orNull(roads[r + 3]),
      violation: roads[r + 4] === 1,
      offTerrain: roads[r + 5] === 1,
      cost: roads[r + 6],
    })
  }
  return grades
}

/**
 * Grades many roads in one call.
 * @param {readonly Road[]} roads
 * @param {Terrain} terrain
 * @param {Costs} [costs]
 */
export function evaluateGrades(roads, terrain, costs) {
  const packed = packRoads(roads)
  const step = checkTerrain(terrain).cellSize / STEPS_PER_CELL
  const { rates, segmentLength } = packCosts(costs)
  return withPlanHeap((heap) => {
    const profile = heap.call('cl_profile_of', copyRoadsIn(heap, packed), segmentLength, step)
    const { points, ground } = heap.table('cl_profile_samples', profile)
    for (let i = 0; i < ground.length; i++) ground[i] = groundAt(terrain, points[2 * i], points[2 * i + 1])
    return readGrades(heap.table('cl_profile_grades', profile, rates))
  })
}

/**
 * The grade and cost of a road along its true arcs. A bridge or tunnel climbs evenly from end to end.
 * @param {Road} road
 * @param {Terrain} terrain
 * @param {Costs} [costs]
 * @returns {Grade}
 */
export const evaluateGrade = (road, terrain, costs) => evaluateGrades([road], terrain, costs)[0]
