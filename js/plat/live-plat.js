import { show } from '../base/check.js'
import { Heap } from '../base/heap.js'
import { instantiatePlan } from '../base/plan-module.js'
import { BoundsIndex } from '../geometry/bounds-index.js'
import { emptyBounds, growBounds } from '../geometry/bounds.js'
import { copyRoadsIn } from '../geometry/roads.js'
import { roadBounds } from './corridor.js'
import { completeRoads, networkOf, readIds } from './ids.js'
import { resubdivide } from './live-blocks.js'
import { LiveParcels } from './live-parcels.js'
import { toParcels } from './objects.js'
import { copySiteIn, packSite } from './options.js'
import { pickParcel } from './picking.js'
import { subdivide } from './subdivide.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Road } from '../geometry/roads.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Replat } from './live-parcels.js' */
/** @import { Site, SubdivideOptions } from './options.js' */
/** @import { Plat, PlatRoad } from './types.js' */

/** @type {Bounds} */
const EVERYWHERE = [-Infinity, -Infinity, Infinity, Infinity]
/** The memory that a first run takes, for each centimetre of the width and depth of each road's bounds. */
const BYTES_PER_CENTIMETRE = 3
const MOST_BYTES_AHEAD = 2 ** 27

/**
 * Bounds that hold every zone between those that two lists start and end with alike.
 * @param {SubdivideOptions['zones']} before
 * @param {SubdivideOptions['zones']} after
 */
function boundsOfDifference(before = [], after = []) {
  const [old, now] = [before, after].map((zones) => zones.map((zone) => JSON.stringify(zone)))
  const shorter = Math.min(old.length, now.length)
  let head = 0
  let tail = 0
  while (head < shorter && old[head] === now[head]) head++
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++
  const bounds = emptyBounds()
  for (const zones of [before, after])
    for (const { polygon } of zones.slice(head, zones.length - tail)) growBounds(bounds, polygon)
  return bounds
}

/**
 * Parcels share the codes of the caller's own zones, which must never change, and not copies that others could.
 * @param {SubdivideOptions} options
 * @returns {Site}
 */
const siteOf = (options) => ({
  ...packSite(options),
  zoneCodes: (options.zones ?? []).map(({ code }) => code),
})

/**
 * A new instance, with about the room that platting some roads takes. Each growth of its memory costs the host a
 * full garbage collection, while room that is never used costs nothing.
 * @param {readonly PlatRoad[]} roads
 */
function heapFor(roads) {
  let extent = 0
  for (const road of roads) {
    const [west, south, east, north] = roadBounds(road)
    extent += east - west + north - south
  }
  const heap = new Heap(instantiatePlan())
  heap.alloc(Math.min(BYTES_PER_CENTIMETRE * extent, MOST_BYTES_AHEAD))
  heap.end()
  return heap
}

/**
 * A plat that is edited road by road. Its wasm instance keeps the kerbs, so an edit works out only its own
 * neighbourhood. If an edit throws, nothing has changed.
 */
export class LivePlat {
  #options
  #site
  /** @type {Map<string, PlatRoad>} */
  #roads = new Map()
  /** @type {BoundsIndex<PlatRoad>} */
  #roadIndex = new BoundsIndex()
  #parcels = new LiveParcels()
  /** @type {Heap | undefined} Absent until the first edit, and after one that failed. */
  #heap
  /** @type {Plat | undefined} The last that was asked for, unless the zones have changed since. */
  #plat
  #isPlatStale = false

  /** @param {SubdivideOptions} [options] */
  constructor(options = {}) {
    this.#site = siteOf(options)
    this.#options = options
  }

  /**
   * Adds roads and removes others by id; an update is both.
   * @param {{ add?: readonly Road[], remove?: readonly string[] }} edit
   * @returns {Replat}
   */
  edit({ add = [], remove = [] }) {
    const removed = new Set(remove.map((id) => this.#roads.get(id) ?? refuseId(id, 'there is no such road')))
    const stays = (/** @type {string} */ id) =>
      this.#roads.has(id) && !removed.has(/** @type {PlatRoad} */ (this.#roads.get(id)))
    const added = completeRoads(add, networkOf(add, stays))
    for (const { id } of added) if (stays(id)) refuseId(id, 'that id is used twice')

    const edited = emptyBounds()
    for (const road of [...added, ...removed]) roadBounds(road, edited)
    const replat = this.#replat(this.#site, edited, (bounds) => [
      ...this.roadsNear(bounds).filter((road) => !removed.has(road)),
      ...added,
    ])
    for (const road of removed) {
      this.#roads.delete(road.id)
      this.#roadIndex.delete(road, roadBounds(road))
    }
    for (const road of added) {
      this.#roads.set(road.id, road)
      this.#roadIndex.add(road, roadBounds(road))
    }
    return replat
  }

  /**
   * @param {SubdivideOptions['zones']} zones
   * @returns {Replat}
   */
  setZones(zones) {
    const options = { ...this.#options, zones }
    const site = siteOf(options)
    const replat = this.#replat(site, boundsOfDifference(this.#options.zones, zones), (bounds) =>
      this.roadsNear(bounds),
    )
    this.#options = options
    this.#site = site
    this.#plat = undefined
    return replat
  }

  /**
   * @param {Site} site
   * @param {Bounds} edited
   * @param {(bounds: Bounds) => PlatRoad[]} roadsNear As they will be.
   */
  #replat(site, edited, roadsNear) {
    const isFresh = !this.#heap
    const heap = this.#heap ?? heapFor(roadsNear(EVERYWHERE))
    this.#heap = undefined
    const boxes = heap
      .table('cl_boxes_of_edit', Float64Array.from(isFresh ? EVERYWHERE : edited))
      .boxes.slice()
    const { packed, keys } = networkOf(roadsNear(/** @type {Bounds} */ ([...boxes.subarray(4)])))
    const columns = heap.table(
      'cl_edit',
      heap.call('cl_instance_borders'),
      copyRoadsIn(heap, packed),
      keys,
      copySiteIn(heap, site),
      boxes,
      site !== this.#site,
    )
    const names = {
      edgeIds: readIds(columns.frontageIds),
      blockIds: readIds(columns.blockIds),
      zoneCodes: site.zoneCodes,
    }
    const parcels = toParcels(columns, names)
    const replat = isFresh
      ? this.#parcels.replaceAll(parcels)
      : this.#parcels.replaceIn(
          { cells: columns.cells, cellSize: columns.cellSize[0], faceIds: readIds(columns.faceIds) },
          parcels,
        )
    heap.end()
    this.#heap = heap
    this.#isPlatStale = true
    return replat
  }

  /** @param {string} id */
  parcel(id) {
    return this.#parcels.get(id)
  }

  /** @param {Point} point */
  parcelAt(point) {
    return pickParcel(point, (bounds) => this.parcelsNear(bounds))
  }

  /**
   * The parcels that may come into `bounds`, in no set order.
   * @param {Bounds} bounds
   */
  parcelsNear(bounds) {
    return this.#parcels.near(bounds)
  }

  /**
   * The roads, tunnels too, whose corridors may come into `bounds`, in no set order.
   * @param {Bounds} bounds
   */
  roadsNear(bounds) {
    return this.#roadIndex.find(bounds)
  }

  /** The whole plat, with its blocks and yards. It lasts until the next edit. */
  get plat() {
    if (this.#plat && !this.#isPlatStale) return this.#plat
    const roads = [...this.#roads.values()]
    this.#plat = this.#plat ? resubdivide(roads, this.#options, this.#plat) : subdivide(roads, this.#options)
    this.#isPlatStale = false
    return this.#plat
  }
}

/**
 * @param {string} id
 * @param {string} reason
 * @returns {never}
 */
function refuseId(id, reason) {
  throw new RangeError(`road ${show(id)}: ${reason}`)
}
