import { execFileSync } from 'node:child_process'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import {
  developPlat,
  evaluateGrade,
  generateTerrain,
  loadPlan,
  savePlan,
  subdivide,
  Surveyor,
  zoningCode,
} from '../../js/index.js'
import { readContainer, writeContainer } from '../../js/snapshot/container.js'
import { Tile } from '../../js/snapshot/tile.js'
import { bitsOf } from '../terrain/surfaces.js'

const terrain = generateTerrain({ columns: 200, relief: 20_000 })
const street = (z, id) => ({ id, points: [[10_000, z], [40_000, z]] }) // prettier-ignore
const raise = { tool: 'raise', center: [20_000, 20_000], radius: 5000 }
const zone = { polygon: [[0, 0], [25_000, 0], [25_000, 9e4], [0, 9e4]], code: Object.keys(zoningCode)[0] } // prettier-ignore

let surveyor, events
beforeEach(() => {
  vi.useFakeTimers()
  surveyor = new Surveyor({ terrain, sketches: [street(20_000, 'main')] })
  events = []
  surveyor.addEventListener('change', ({ detail }) => events.push(detail))
})
afterEach(() => vi.useRealTimers())

function undoAll() {
  let count = 0
  while (surveyor.undo()) count++
  return count
}

describe('editing', () => {
  it('previews what it would commit, and names a road as subdivide does', () => {
    const sketch = { stroke: [[0, 5e4], [2e4, 5e4], [3e4, 7e4]], curved: true, minRadius: 9000 } // prettier-ignore
    const preview = surveyor.preview(sketch)
    expect([surveyor.canUndo, events]).toEqual([false, []])
    expect(surveyor.commit(sketch)).toEqual(preview)
    const { id, ...road } = preview.road
    expect([subdivide([road]).roads[0].id, road.bulges.length]).toEqual([id, 3])
    expect(preview.grade).toEqual(evaluateGrade(road, terrain))
    expect(surveyor.commit(sketch).road.id).not.toBe(id)
    expect(new Surveyor().commit(sketch).grade).toBe(null)
  })

  it('reports only the neighbourhood of an edit', () => {
    surveyor.commit(street(150_000, 'far'))
    surveyor.terraform({ ...raise, center: [20_000, 150_000] })
    const [road, ground] = events
    expect(road.parcels).toMatchObject({ changed: [], removed: [] })
    expect(road.parcels.added.map(({ id }) => surveyor.parcel(id))).toEqual(road.parcels.added)
    expect(ground.terrain.bounds).toEqual([15_000, 145_000, 25_000, 155_000])
    expect(Object.keys(ground.grades)).toEqual(['far'])
    for (const box of [...road.dirty, ...ground.dirty]) expect(box[1]).toBeGreaterThan(140_000)
    expect(surveyor.near([0, 140_000, 5e4, 160_000]).parcels).toHaveLength(road.parcels.added.length)
  })

  it('shares nothing that the caller or a later edit could change', () => {
    const mine = street(50_000, 'mine')
    const [earlier, bits] = [surveyor.terrain, bitsOf(terrain)]
    surveyor.commit(mine)
    mine.points[0][0] = 0
    surveyor.terraform(raise)
    expect(surveyor.sketch('mine')).toEqual(street(50_000, 'mine'))
    expect(() => surveyor.roads[1].points.pop()).toThrow(TypeError)
    expect([bitsOf(earlier), bitsOf(terrain)]).toEqual([bits, bits])
  })

  it('is not spoilt by changes to the parcels and roads that it hands out', () => {
    surveyor.setZones([{ ...zone, code: { maxFloors: 2 } }])
    const everywhere = [0, 0, 1e5, 1e5]
    const before = structuredClone(surveyor.near(everywhere))
    const { roads, parcels } = surveyor.near(everywhere)
    for (const parcel of [...parcels, ...events[0].parcels.changed, surveyor.parcelAt([12_000, 22_000])]) {
      parcel.basePolygon[0][0] = 0
      parcel.edgeKinds.reverse()
    }
    expect(() => (parcels.find((parcel) => parcel.zone).zone.maxFloors = 9)).toThrow(TypeError)
    expect(() => (roads[0].points[0][0] = 0)).toThrow(TypeError)
    for (const list of [surveyor.roads, surveyor.sketches]) expect(() => list.pop()).toThrow(TypeError)
    expect(surveyor.near(everywhere)).toEqual(before)
  })

  it('undoes a terrain that was read, changed in place and set', () => {
    const mine = surveyor.terrain
    mine.heights.fill(7)
    surveyor.setTerrain(mine)
    surveyor.undo()
    expect(bitsOf(surveyor.terrain)).toEqual(bitsOf(terrain))
  })

  it('tells every listener of changes in order, when one of them edits', () => {
    const heard = []
    surveyor.addEventListener('change', ({ detail }) => detail.cause === 'commit' && surveyor.undo())
    surveyor.addEventListener('change', ({ detail }) => heard.push(detail.cause))
    surveyor.commit(street(50_000))
    expect(heard).toEqual(['commit', 'undo'])
  })

  it('works nothing out again that an edit left alone', () => {
    const { plat } = surveyor
    surveyor.terraform(raise)
    const brushed = surveyor.terrain
    expect(surveyor.plat).toBe(plat)
    surveyor.remove('main')
    expect(surveyor.terrain).toBe(brushed)
  })

  it('cuts and develops again only the blocks that an edit changed, and gives what a full run does', () => {
    const boundary = [[0, 0], [70_000, 0], [70_000, 70_000], [0, 70_000]] // prettier-ignore
    const options = { boundary, zones: [zone], obstacles: [[[3e4, 3e4], [4e4, 3e4], [3e4, 5e4]]] } // prettier-ignore
    const grid = (count) =>
      Array.from({ length: count + 1 }, (_, i) => (70_000 * i) / count).flatMap((at) => [
        { points: [[at, 0], [at, 70_000]] },
        { points: [[0, at], [70_000, at]] },
      ]) // prettier-ignore
    const town = new Surveyor({ ...options, sketches: grid(5) })
    const first = new Set(town.plat.parcels)
    town.commit({ points: [[7000, 0], [7000, 14_000]] }) // prettier-ignore
    expect(town.plat.parcels.filter((parcel) => first.has(parcel)).length).toBeGreaterThan(0.7 * first.size)
    expect(town.plat).toEqual(developPlat(subdivide(town.roads, options), { overrides: {} }))
    town.restorePlan(savePlan({ name: '', sketches: grid(9) }))
    expect(town.plat).toEqual(developPlat(subdivide(town.roads, options), { overrides: {} }))
  })

  it('keeps rules on their ground when the lots are cut anew', () => {
    const { id } = surveyor.parcelAt([15_000, 22_000])
    surveyor.setRules(id, { maxFloors: 11 })
    surveyor.setZones([{ ...zone, code: { lotWidth: 350 } }])
    const { added, changed, removed } = events[1].parcels
    expect(removed).toContain(id)
    const heirs = [...added, ...changed].filter(({ rules }) => rules.maxFloors === 11)
    expect(heirs.map((heir) => heir.id)).toEqual(Object.keys(surveyor.plat.overrides))
    surveyor.undo()
    expect(surveyor.plat.overrides).toEqual({ [id]: { maxFloors: 11 } })
  })

  it('swaps the keys that exclude each other', () => {
    surveyor.update('main', { width: 900 })
    const changes = { stroke: street(0).points, bundle: [{ kind: 'lane', width: 700 }] }
    surveyor.update('main', changes)
    expect(surveyor.sketches).toEqual([{ id: 'main', ...changes }])
  })

  it('snaps to its own roads, but for one', () => {
    expect(surveyor.snap([10_100, 20_100])).toEqual({ point: [10_000, 20_000], kind: 'road', roadId: 'main' })
    expect(surveyor.snap([10_100, 20_100], { except: 'main' }).kind).not.toBe('road')
  })

  it.each([
    [() => surveyor.commit(street(0, 'main')), /already a sketch with the id "main"/],
    [() => surveyor.commit({ ...street(0), clas: 'local' }), /did you mean "class"/],
    [() => surveyor.commit({ points: [[-1e10, 0], [1e10, 0]] }), RangeError], // prettier-ignore
    [() => surveyor.update('main', { id: 'other' }), /changes.id must be the sketch's own/],
    [() => surveyor.remove('nowhere'), /one of the survey's sketches, but is "nowhere"/],
    [() => surveyor.terraform({ ...raise, radius: NaN }), /radius must be/],
    [() => surveyor.setTerrain({ ...terrain, heights: terrain.heights.with(201, NaN) }), /column 1, row 1/],
    [() => surveyor.setRules([surveyor.plat.parcels[0].id, 'nowhere'], { maxFloors: 2 }), /"nowhere"/],
    [() => surveyor.setRules([surveyor.plat.parcels[0].id], { lotDepth: 900 }), /belongs in a zone/],
    [() => surveyor.setZones([{ ...zone, code: 'nothing' }]), /not in the zoning code/],
    [() => surveyor.restorePlan(surveyor.savePlan('').subarray(0, 99)), /truncated/],
    [() => surveyor.transaction(() => [surveyor.remove('main'), surveyor.undo()]), /inside a transaction/],
    [() => surveyor.transaction(() => surveyor.remove('main'), { burst: {} }), /burst must be a string/],
    [() => surveyor.transaction(async () => surveyor.remove('main')), /cannot be async/],
  ])('changes nothing when it refuses %s', (attempt, reason) => {
    surveyor.terraform(raise)
    surveyor.undo()
    const [saved, plat] = [surveyor.save(), surveyor.plat]
    expect(attempt).toThrow(reason)
    expect(Buffer.compare(surveyor.save(), saved)).toBe(0)
    expect([surveyor.plat, surveyor.canUndo, surveyor.canRedo, events.length]).toEqual([plat, false, true, 2])
  })

  it('keeps the rest of a transaction when a part that is caught fails', () => {
    const failing = () => surveyor.transaction(() => [surveyor.terraform(raise), surveyor.remove('nowhere')])
    const id = surveyor.transaction(() => {
      expect(failing).toThrow(/nowhere/)
      return surveyor.commit(street(60_000)).road.id
    })
    expect(events).toMatchObject([{ cause: 'transaction', roads: { added: [{ id }] } }])
    expect(bitsOf(surveyor.terrain)).toEqual(bitsOf(terrain))
  })
})

describe('history', () => {
  it('keeps 30 steps', () => {
    for (let i = 0; i < 35; i++) surveyor.commit(street(30_000 + 9000 * i))
    expect([undoAll(), surveyor.sketches.length]).toEqual([30, 6])
  })

  it('closes a burst, and compresses it, after 500 ms of quiet', () => {
    const compress = vi.spyOn(Tile.prototype, 'compress')
    for (let i = 0; i < 5; i++) {
      surveyor.terraform(raise)
      vi.advanceTimersByTime(499)
    }
    expect(compress).not.toHaveBeenCalled()
    vi.advanceTimersByTime(1)
    // One tile of the sixteen: as it was, and as it is.
    expect(compress).toHaveBeenCalledTimes(2)
    compress.mockRestore()
    surveyor.terraform(raise)
    surveyor.endStep()
    surveyor.terraform(raise)
    expect([undoAll(), bitsOf(surveyor.terrain)]).toEqual([3, bitsOf(terrain)])
  })

  it('lets no pause end a burst that is held', () => {
    for (const isHeld of [true, false]) {
      if (isHeld) surveyor.holdStep()
      surveyor.terraform(raise)
      vi.advanceTimersByTime(5000)
      surveyor.terraform(raise)
      surveyor.endStep()
      expect(undoAll()).toBe(isHeld ? 1 : 2)
    }
  })

  it('joins transactions that name the same burst', () => {
    for (const [i, burst] of ['drag', 'drag', 'other'].entries())
      surveyor.transaction(() => surveyor.update('main', { width: 900 + i }), { burst })
    expect(undoAll()).toBe(2)
  })

  it('lets a process end while a step is open', () => {
    const program = `import { Surveyor, generateTerrain } from ${JSON.stringify(new URL('../../js/index.js', import.meta.url))}
      new Surveyor({ terrain: generateTerrain() }).terraform(${JSON.stringify(raise)})
      console.log(process.getActiveResourcesInfo().includes('Timeout'))`
    expect(String(execFileSync(process.execPath, ['--input-type=module', '-e', program]))).toContain('false')
  })
})

describe('files', () => {
  it('keeps the terrain when a plan has none, and plats nothing that stays', () => {
    surveyor.restorePlan(savePlan({ name: '', sketches: [street(90_000, 'new'), street(20_000, 'main')] }))
    expect(events).toMatchObject([
      { terrain: null, roads: { added: [{ id: 'new' }], changed: [], removed: [] } },
    ])
    expect(surveyor.sketches.map(({ id }) => id)).toEqual(['new', 'main'])
    expect(loadPlan(surveyor.savePlan('Both'))).toMatchObject({ name: 'Both', terrain: { columns: 200 } })
  })

  it('saves options and user data, and opens a plan too', () => {
    const options = { seed: 'x', rules: { maxFloors: 7 }, costs: { slope: 3 }, alignment: false }
    const first = new Surveyor({ ...options, terrain, zones: [zone], sketches: surveyor.sketches })
    const opened = Surveyor.open(Surveyor.open(first.save({ userData: { camera: [1, 2] } })).save())
    expect([opened.options, opened.userData, opened.canUndo]).toEqual([options, { camera: [1, 2] }, false])
    expect([opened.submit(), opened.grades]).toEqual([first.submit(), first.grades])
    expect(Surveyor.open(surveyor.savePlan('')).plat).toEqual(surveyor.plat)
    expect(() =>
      Surveyor.open(writeContainer({ kind: 'survey', sketches: [], options: { seed: null } })),
    ).toThrow(/file's contents .* seed/)
  })

  it('finds the parcel of an override whose id a later release has changed', () => {
    const { id } = surveyor.plat.parcels[3]
    const pinned = new Surveyor({
      sketches: surveyor.sketches,
      overrides: { [id]: { maxFloors: 8 }, gone: {} },
    })
    const { document } = readContainer(pinned.save())
    document.overrides[0].parcelId = 'of an older release'
    const opened = Surveyor.open(writeContainer(document))
    expect(opened.parcel(id).rules.maxFloors).toBe(8)
    expect(opened.plat.warnings).toMatchObject([{ kind: 'orphan-override', parcelId: 'gone' }])
    opened.setRules([id, 'gone'], null)
    expect([opened.plat.overrides, opened.plat.warnings]).toEqual([{}, []])
  })

  it('submits a document that JSON keeps whole', () => {
    surveyor.setZones([zone])
    const { id } = surveyor.parcelAt([12_000, 22_000])
    surveyor.setRules(id, { maxFloors: 2 })
    const document = surveyor.submit()
    expect(JSON.parse(JSON.stringify(document))).toEqual(document)
    expect(document).toMatchObject({
      overrides: { [id]: { maxFloors: 2 } },
      zoning: { zones: [zone], code: { [zone.code]: zoningCode[zone.code] } },
    })
  })
})
