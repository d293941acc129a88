// Random sessions of edits, in which the surveyor, a plain model, and a mirror that hears only events all agree.
import assert from 'node:assert/strict'
import fc from 'fast-check'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { generateTerrain, Surveyor, terraform } from '../../js/index.js'
import { readContainer } from '../../js/snapshot/container.js'
import { bitsOf, bytesOf } from '../terrain/surfaces.js'
import { governed, holds, merged, platOf, rulesOf, Timeline, viewOf } from './model.js'

const OPTIONS = { seed: 7, lotWidth: [1500, 3000] }
const TERRAINS = [
  generateTerrain({ columns: 130, rows: 70, cellSize: 200, origin: [-1000, 0], relief: 900 }),
  generateTerrain({ columns: 130, rows: 70, cellSize: 200, origin: [-1000, 0], seed: 2 }),
  generateTerrain({ columns: 20, cellSize: 1500 }),
  undefined,
]

const index = fc.nat(999)
const coordinate = fc.oneof(
  fc.nat(4).map((count) => 6000 * count),
  fc.nat(24_000),
)
const point = fc.tuple(coordinate, coordinate)
const stroke = fc.array(point, { minLength: 2, maxLength: 3 })
const traits = {
  class: fc.constantFrom('local', 'arterial', 'freeway'),
  level: fc.constantFrom(0, 0, 0, 1, -1),
}
const optional = (required, others) =>
  fc.record({ ...required, ...others }, { requiredKeys: Object.keys(required), noNullPrototype: true })
const sketch = fc.oneof(
  optional({ stroke }, { curved: fc.boolean(), ...traits }),
  optional({ points: fc.tuple(point, point), bulges: fc.tuple(fc.constantFrom(0, 0.3, -1)) }, traits),
)
const brush = optional({
  tool: fc.constantFrom('raise', 'raise', 'lower', 'flatten', 'smooth'),
  center: point,
  radius: fc.integer({ min: 100, max: 9000 }),
})
const rules = fc.constantFrom(
  { maxFloors: 9 },
  { maxLotCoverage: 0.5 },
  { setbacks: { front: 200 } },
  { setbacks: { rear: 300 } },
  null,
)
const zone = fc
  .tuple(point, fc.constantFrom({ lotWidth: 800 }, { lotDepth: 1500 }, { maxFloors: 1 }))
  .map(([[x, z], code]) => ({
    polygon: [[x - 7000, z - 7000], [x + 7000, z - 7000], [x, z + 7000]], // prettier-ignore
    code,
  }))
const named = (name, weight, ...args) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...args) })
const edit = fc.oneof(
  named('commit', 6, sketch),
  named('update', 3, index, fc.oneof(optional({ width: fc.constantFrom(800, 2000) }), optional({}, traits))),
  named('redraw', 2, index, stroke),
  named('remove', 2, index),
  named('terraform', 5, brush),
  named('setTerrain', 1, fc.nat(3)),
  named('setRules', 5, fc.array(index, { minLength: 1, maxLength: 6 }), rules),
  named('setZones', 2, fc.array(zone, { maxLength: 2 })),
  named('restorePlan', 1, index),
)
const action = fc.oneof(
  { weight: 14, arbitrary: edit },
  named('again', 3),
  named('transaction', 2, fc.array(edit, { maxLength: 4 }), fc.boolean()),
  named('undo', 5),
  named('redo', 3),
  named('wait', 3, fc.constantFrom(100, 499, 500)),
  named('savePlan', 1),
  named('reopen', 1),
)

const text = (value) => JSON.stringify(value)
const sameTerrain = (a, b) => a === b || (a?.columns === b?.columns && bytesOf(a).equals(bytesOf(b)))
const byId = (things) => Object.fromEntries(things.map((thing) => [thing.id, thing]))
const pick = (list, at) => list[at % list.length]

function changeSketch(surveyor, state, at, changes, displaced = {}) {
  const old = pick(state.sketches, at)
  if (!old) return []
  surveyor.update(old.id, changes)
  const changed = JSON.parse(text({ ...old, ...displaced, ...changes }))
  if (text(changed) === text(old)) return []
  return [{ sketches: state.sketches.map((other) => (other === old ? changed : other)) }, `update ${old.id}`]
}

/** Each makes an edit, and returns the model's new parts and the burst that it belongs to, if it changes any. */
const EDITS = {
  commit: (surveyor, state, drawn) => [
    { sketches: [...state.sketches, { id: surveyor.commit(drawn).road.id, ...drawn }] },
  ],
  update: (surveyor, state, at, changes) => changeSketch(surveyor, state, at, changes),
  redraw: (surveyor, state, at, line) =>
    changeSketch(surveyor, state, at, { stroke: line }, { points: undefined, bulges: undefined }),
  remove(surveyor, { sketches }, at) {
    if (!sketches.length) return []
    surveyor.remove(pick(sketches, at).id)
    return [{ sketches: sketches.toSpliced(at % sketches.length, 1) }]
  },
  terraform(surveyor, state, stroked) {
    if (!state.terrain) return []
    surveyor.terraform(stroked)
    const terrain = terraform(state.terrain, stroked)
    return sameTerrain(terrain, state.terrain) ? [] : [{ terrain }, stroked.tool]
  },
  setTerrain(surveyor, state, at) {
    surveyor.setTerrain(TERRAINS[at])
    return sameTerrain(TERRAINS[at], state.terrain) ? [] : [{ terrain: TERRAINS[at] }]
  },
  setRules(surveyor, state, ats, laid) {
    const plat = platOf(state, OPTIONS)
    if (!plat.parcels.length) return []
    const parcels = [...new Set(ats.map((at) => pick(plat.parcels, at)))]
    surveyor.setRules(
      parcels.map(({ id }) => id),
      laid,
    )
    const stored = readContainer(surveyor.save()).document.overrides
    const old = rulesOf(state, plat)
    let { overrides } = state
    for (const parcel of parcels) {
      const wanted = laid ? merged(old[parcel.id], laid) : undefined
      if (text(wanted) === text(old[parcel.id])) continue
      overrides = overrides.filter((override) => governed(override, plat) !== parcel)
      if (!wanted) continue
      const kept = stored.find(({ parcelId }) => parcelId === parcel.id).point
      expect(holds(parcel.basePolygon, kept)).toBe(true)
      overrides.push({ parcelId: parcel.id, point: kept, rules: wanted })
    }
    return overrides === state.overrides
      ? []
      : [{ overrides }, laid ? text(parcels.map(({ id }) => id)) : undefined]
  },
  setZones(surveyor, state, zones) {
    surveyor.setZones(zones)
    return text(zones) === text(state.zones) ? [] : [{ zones }, `${zones.length} zones`]
  },
  restorePlan(surveyor, state, at, plans) {
    const { bytes, sketches, terrain = state.terrain } = pick(plans, at)
    surveyor.restorePlan(bytes)
    return text(sketches) === text(state.sketches) && sameTerrain(terrain, state.terrain)
      ? []
      : [{ sketches, terrain }]
  },
}

/** Keeps a copy of a survey up to date from its events, and checks that their boxes cover what changed. */
function mirrorOf(surveyor) {
  const mirror = {
    roads: byId(surveyor.roads),
    parcels: byId(surveyor.plat.parcels),
    grades: { ...surveyor.grades },
    zones: surveyor.zones,
    terrain: structuredClone(surveyor.terrain),
    missed: [],
    events: 0,
  }
  surveyor.addEventListener('change', (event) => {
    mirror.events++
    const { dirty, grades, terrain, zones, ...differences } = structuredClone(event.detail)
    const isDirty = ([x, z]) => dirty.some((box) => x >= box[0] && z >= box[1] && x <= box[2] && z <= box[3])
    for (const [kind, outline] of [
      ['roads', 'points'],
      ['parcels', 'basePolygon'],
    ]) {
      // prettier-ignore
      const { added, changed, removed } = differences[kind]
      const old = [...removed, ...changed.map(({ id }) => id)].map((id) => mirror[kind][id])
      mirror.missed.push(...added.filter(({ id }) => id in mirror[kind]))
      mirror.missed.push(
        ...[...old, ...added, ...changed].filter((thing) => !thing?.[outline].every(isDirty)),
      )
      for (const id of removed) delete mirror[kind][id]
      Object.assign(mirror[kind], byId(added), byId(changed))
    }
    if (terrain?.replaced) Object.assign(mirror, { terrain: terrain.patch ?? undefined, grades: {} })
    else if (terrain) {
      const { columns, cellSize, origin, heights } = mirror.terrain
      const [column, row] = terrain.patch.origin.map((value, i) => Math.round((value - origin[i]) / cellSize))
      const width = terrain.patch.columns
      terrain.patch.heights.forEach(
        (height, i) => (heights[(row + Math.floor(i / width)) * columns + column + (i % width)] = height),
      )
    }
    for (const id of differences.roads.removed) delete mirror.grades[id]
    Object.assign(mirror.grades, grades)
    mirror.zones = zones ?? mirror.zones
  })
  return mirror
}

class Session {
  timeline = new Timeline({ sketches: [], terrain: TERRAINS[0], zones: [], overrides: [] })
  surveyor = new Surveyor({ ...OPTIONS, terrain: TERRAINS[0] })
  mirror = mirrorOf(this.surveyor)
  plans = []

  edit(state, [name, ...args]) {
    const [parts, burst] = EDITS[name](this.surveyor, state, ...args, this.plans)
    return [parts ? { ...state, ...parts } : state, burst]
  }

  run(step) {
    if (!EDITS[step[0]]) return this[step[0]](...step.slice(1))
    this.last = step
    const [state, burst] = this.edit(this.timeline.state, step)
    if (state !== this.timeline.state) this.timeline.record(state, burst)
  }

  again() {
    if (this.last) this.run(this.last)
  }

  transaction(edits, fails) {
    const failure = new Error('given up')
    let state = this.timeline.state
    const work = () => {
      for (const step of edits) [state] = this.edit(state, step)
      if (fails) throw failure
    }
    if (fails) return expect(() => this.surveyor.transaction(work)).toThrow(failure)
    const heard = this.mirror.events
    this.surveyor.transaction(work)
    // Edits that cancel out may or may not be a step. Had any other no event, the check would find it.
    if (state !== this.timeline.state && this.mirror.events > heard) this.timeline.record(state)
  }

  undo() {
    expect(this.surveyor.undo()).toBe(this.timeline.move(-1))
  }

  redo() {
    expect(this.surveyor.redo()).toBe(this.timeline.move(1))
  }

  wait(ms) {
    vi.advanceTimersByTime(ms)
    this.timeline.quietFor += ms
  }

  savePlan() {
    this.plans.push({ ...this.timeline.state, bytes: this.surveyor.savePlan('') })
  }

  reopen() {
    this.surveyor = Surveyor.open(this.surveyor.save())
    this.mirror = mirrorOf(this.surveyor)
    this.timeline = new Timeline(this.timeline.state)
  }

  check() {
    const { surveyor, mirror, timeline } = this
    const { sketches, zones, terrain } = timeline.state
    const { plat, grades } = viewOf(timeline.state, OPTIONS)
    assert.deepEqual(
      [surveyor.canUndo, surveyor.canRedo],
      [timeline.at > 0, timeline.at < timeline.states.length - 1],
    )
    assert.deepEqual(
      [surveyor.sketches, surveyor.zones, bitsOf(surveyor.terrain)],
      [sketches, zones, bitsOf(terrain)],
    )
    assert.deepEqual([surveyor.plat, surveyor.grades], [plat, grades])
    assert.deepEqual(
      { ...mirror, terrain: bitsOf(mirror.terrain), events: 0 },
      {
        roads: byId(plat.roads),
        parcels: byId(plat.parcels),
        grades,
        zones,
        terrain: bitsOf(terrain),
        events: 0,
        missed: [],
      },
    )
  }
}

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

it('equals the model after every action, and while undoing all that it can', () => {
  fc.assert(
    fc.property(fc.array(action, { minLength: 1, maxLength: 70, size: 'max' }), (steps) => {
      const session = new Session()
      session.savePlan()
      for (const step of steps) {
        session.run(step)
        session.check()
      }
      while (session.surveyor.canUndo) {
        session.undo()
        session.check()
      }
    }),
    { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 20) },
  )
})
