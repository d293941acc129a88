// Turns a surveyor's change events into updates for the page.

import { applyPatch, extentOf } from '../common/ground.js'
import { boundsOf, centreline, cornersOf } from '../common/plane.js'
import { plinthOf } from './plinth.js'
import { post } from './post.js'
import { buildSelection, buildTile } from './tile.js'
import { Tiles } from './tiles.js'
import { CLEARANCE } from './trees.js'
import { buffersOf } from './triangles.js'

/** @import { Grade, SurveyChange, Terrain, Yard } from 'city-layout' */
/** @import { DrawnRoad, Update } from '../common/messages.js' */
/** @import { Project } from './project.js' */

/** An edit of no more tiles than this is over too soon to show progress. */
const FEW_TILES = 12

/**
 * @param {DrawnRoad['road']} road
 * @param {Grade | null} fullGrade Never null, since every project has a terrain.
 * @returns {DrawnRoad}
 */
export function drawnRoad(road, fullGrade) {
  const { segments, ...grade } = /** @type {Grade} */ (fullGrade)
  return {
    road,
    grade,
    steep: segments.filter(({ violation }) => violation).map(({ from, to }) => [from, to]),
  }
}

export class Publisher {
  #project
  #terrain
  #tiles
  /** @type {Map<string, DrawnRoad['road']>} */
  #roads
  /** @type {Yard[]} */
  #yards
  #obstacles
  /** @type {string[]} */
  #selected = []
  /** @type {Omit<Update, 'tiles' | 'canUndo' | 'canRedo' | 'scriptMs'>} What the page has yet to be told. */
  #news
  #isSelectionStale = true
  /** Whether the survey has changed since the last update. */
  hasChange = false
  #listening = new AbortController()

  /** @param {Project} project */
  constructor(project) {
    const { surveyor, about } = (this.#project = project)
    const { roads, grades, zones, plat } = surveyor
    this.#terrain = structuredClone(/** @type {Terrain} */ (surveyor.terrain))
    this.#roads = new Map(roads.map((road) => [road.id, road]))
    this.#yards = plat.yards
    this.#obstacles = plat.obstacles ?? []
    this.#tiles = this.#freshTiles()
    const focus = roads.length ? boundsOf(roads.flatMap(({ points }) => points)) : extentOf(this.#terrain)
    this.#news = {
      opened: { name: about.name, focus },
      terrain: { patch: this.#terrain, replaced: true },
      zones,
      allTiles: true,
      roads: roads.map((road) => drawnRoad(road, grades[road.id])),
      removedRoads: [],
    }
    surveyor.addEventListener('change', ({ detail }) => this.#note(detail), {
      signal: this.#listening.signal,
    })
  }

  close() {
    this.#listening.abort()
  }

  #freshTiles() {
    const tiles = new Tiles(this.#terrain, [...this.#roads.values()].map(centreline))
    for (const { polygon } of [...this.#yards, ...this.#obstacles]) tiles.touchOwner(polygon)
    return tiles
  }

  /** @param {SurveyChange} change One at most between two updates. */
  #note({ roads, grades, terrain, zones, dirty }) {
    const news = this.#news
    this.hasChange = true
    for (const id of roads.removed) this.#roads.delete(id)
    for (const road of [...roads.added, ...roads.changed]) this.#roads.set(road.id, road)
    news.removedRoads.push(...roads.removed)
    for (const [id, grade] of Object.entries(grades)) {
      const road = /** @type {DrawnRoad['road']} */ (this.#roads.get(id))
      news.roads.push(drawnRoad(road, grade))
      // A deck runs from the ground at one end to the ground at the other.
      if (road.level > 0) this.#tiles.touch(boundsOf(centreline(road)))
    }
    if (zones) news.zones = zones
    this.#isSelectionStale ||= this.#selected.length > 0
    if (terrain?.patch) {
      news.terrain = { patch: terrain.patch, replaced: terrain.replaced }
      if (terrain.replaced) {
        this.#terrain = terrain.patch
        this.#tiles = this.#freshTiles()
        news.allTiles = true
        return
      }
      applyPatch(this.#terrain, terrain.patch)
      this.#tiles.touchGround(terrain.bounds)
    }
    for (const box of dirty) this.#tiles.touch(boundsOf(cornersOf(box), CLEARANCE))
  }

  /**
   * Yards are known only from the whole plat, so they follow an edit once there is a pause.
   * @param {Yard[]} yards
   */
  setYards(yards) {
    const [before, after] = [this.#yards, yards].map(
      (list) => new Map(list.map(({ polygon, holes }) => [JSON.stringify([polygon, holes]), polygon])),
    )
    for (const [shape, polygon] of [...before, ...after])
      if (before.has(shape) !== after.has(shape)) this.#tiles.touchOwner(polygon)
    this.#yards = yards
  }

  /** The ids of the selected parcels that are still there. */
  get selected() {
    return this.#selected
  }

  set selected(ids) {
    this.#selected = ids
    this.#isSelectionStale = true
  }

  #buildTiles() {
    const { surveyor, about } = this.#project
    let count = 0
    const tiles = this.#tiles.rebuild((key, bounds, share) => {
      if (++count > FEW_TILES) post('progress', { label: 'Building the view', share })
      const near = surveyor.near(boundsOf(cornersOf(bounds), CLEARANCE))
      const contents = { ...near, yards: this.#yards, obstacles: this.#obstacles }
      return buildTile(key, bounds, contents, this.#terrain, about.generated)
    })
    if (count > FEW_TILES) post('progress', null)
    return tiles
  }

  /**
   * Rebuilds what is stale, and sends it.
   * @param {{ canUndo: boolean, canRedo: boolean }} history
   * @param {number} start When the work began.
   */
  publish({ canUndo, canRedo }, start) {
    const news = this.#news
    const tiles = this.#buildTiles()
    if (this.#isSelectionStale) {
      const parcels = this.#selected.flatMap((id) => this.#project.surveyor.parcel(id) ?? [])
      this.#selected = parcels.map(({ id }) => id)
      news.selection = buildSelection(parcels, this.#terrain)
      this.#isSelectionStale = false
    }
    if (news.terrain) news.plinth = plinthOf(this.#terrain)
    const meshes = [
      news.selection?.mesh,
      news.plinth?.mesh,
      ...tiles.flatMap((tile) => Object.values(tile.meshes)),
    ]
    const scriptMs = performance.now() - start
    post('update', { ...news, tiles, canUndo, canRedo, scriptMs }, meshes.flatMap(buffersOf))
    this.hasChange = false
    this.#news = { allTiles: false, roads: [], removedRoads: [] }
  }
}
