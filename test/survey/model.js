// The survey at its plainest: whole copies of the state in a list, and a fresh plat whenever one is wanted.
import { developPlat, evaluateGrade, fitArcSpline, subdivide } from '../../js/index.js'

export function holds(ring, [x, z]) {
  const crossed = ring.filter((a, i) => {
    const b = ring.at(i - 1)
    return a[1] > z !== b[1] > z && x < a[0] + ((b[0] - a[0]) * (z - a[1])) / (b[1] - a[1])
  })
  return crossed.length % 2 === 1
}

export function merged(below = {}, above) {
  const setbacks = (below.setbacks || above.setbacks) && { ...below.setbacks, ...above.setbacks }
  return { ...below, ...above, ...(setbacks && { setbacks }) }
}

export function roadOf({ stroke, curved, ...rest }) {
  if (!stroke) return rest
  return { ...rest, ...(curved ? fitArcSpline(stroke) : { points: stroke }) }
}

export const platOf = ({ sketches, zones }, options) => subdivide(sketches.map(roadOf), { ...options, zones })

/** The parcel that an override governs. */
export const governed = ({ parcelId, point }, { parcels }) =>
  parcels.find(({ id }) => id === parcelId) ?? parcels.find(({ basePolygon }) => holds(basePolygon, point))

/** Rules by parcel id. A parcel's own come last, over any that it has taken in. */
export function rulesOf({ overrides }, plat) {
  const byId = {}
  for (const isOwn of [false, true])
    for (const override of overrides) {
      const id = governed(override, plat)?.id ?? override.parcelId
      if ((id === override.parcelId) === isOwn) byId[id] = merged(byId[id], override.rules)
    }
  return byId
}

export function viewOf(state, options) {
  const plat = platOf(state, options)
  const graded = state.terrain ? plat.roads : []
  return {
    plat: developPlat(plat, { overrides: rulesOf(state, plat) }),
    grades: Object.fromEntries(graded.map((road) => [road.id, evaluateGrade(road, state.terrain)])),
  }
}

export class Timeline {
  at = 0
  burst = undefined
  quietFor = 0

  constructor(state) {
    this.states = [state]
  }

  get state() {
    return this.states[this.at]
  }

  record(state, burst) {
    const joins = burst !== undefined && burst === this.burst && this.quietFor < 500
    this.states = [...this.states.slice(0, joins ? this.at : this.at + 1), state].slice(-31)
    Object.assign(this, { at: this.states.length - 1, burst, quietFor: 0 })
  }

  move(by) {
    if (!this.states[this.at + by]) return false
    Object.assign(this, { at: this.at + by, burst: undefined })
    return true
  }
}
