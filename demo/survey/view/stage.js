// All that is shown of the survey. It draws a layer only when that has changed.

import { applyPatch, extentOf, heightAt } from '../common/ground.js'
import { byId } from '../ui/dom.js'
import { Chart } from './chart.js'
import { Pen } from './pen.js'
import { Rig } from './rig.js'
import { TownScene } from './scene.js'

/** @import { Bounds, DevelopedParcel, Point, Terrain, Zone } from 'city-layout' */
/** @import { Update } from '../common/messages.js' */

/** Dispatches `frame` after each frame of the map, and `rebuilt`, with their keys and script times, after new tiles. */
export class Stage extends EventTarget {
  /** @type {Terrain | undefined} */
  terrain
  /** @type {readonly Zone[]} */
  zones = []
  /** @type {DevelopedParcel[]} */
  selected = []
  showsSlope = false
  /** @type {(pen: Pen) => void} Draws what the tool in hand shows over the plan. */
  drawMarks = () => {}
  /** @type {{ keys: string[], workerMs: number, pageMs: number } | undefined} The tiles that await their frame. */
  #rebuilt

  heightAt = (/** @type {Point} */ point) => (this.terrain ? heightAt(this.terrain, point) : 0)
  rig = new Rig(this.heightAt)
  chart = new Chart()
  scene = new TownScene(byId('town', HTMLCanvasElement))
  #chartPen = new Pen(byId('chart', HTMLCanvasElement), this.rig)
  #marksPen = new Pen(byId('marks', HTMLCanvasElement), this.rig)
  /** @type {Bounds | undefined} */
  #focus
  #isMapStale = false
  #isFrameDue = false

  /** @param {HTMLElement} map */
  constructor(map) {
    super()
    const measure = () => {
      Object.assign(this.rig, { width: map.clientWidth || 1, height: map.clientHeight || 1 })
      this.scene.resize(this.rig)
      this.redraw()
    }
    new ResizeObserver(measure).observe(map)
    map.addEventListener('webglcontextrestored', measure, { capture: true })
  }

  get isIdle() {
    return !this.#isFrameDue
  }

  /** @param {Update} update */
  apply(update) {
    const start = performance.now()
    const { opened, terrain, zones, selection, tiles } = update
    if (terrain?.replaced) this.terrain = terrain.patch
    else if (terrain && this.terrain) applyPatch(this.terrain, terrain.patch)
    if (zones) this.zones = zones
    if (selection) this.selected = selection.parcels
    this.scene.apply(update)
    this.chart.apply(update)
    if (opened) {
      this.#focus = opened.focus
      this.recentre()
    } else if (terrain?.replaced) this.rig.land()
    if (tiles.length || selection || zones) this.redraw()
    if (!tiles.length) return
    const rebuilt = (this.#rebuilt ??= { keys: [], workerMs: 0, pageMs: 0 })
    rebuilt.keys.push(...tiles.map(({ key }) => key))
    rebuilt.workerMs += update.scriptMs
    rebuilt.pageMs += performance.now() - start
  }

  recentre() {
    if (this.#focus && this.terrain) this.rig.frame(this.#focus, extentOf(this.terrain))
    this.redraw()
  }

  redraw() {
    this.#isMapStale = true
    this.redrawMarks()
  }

  redrawMarks() {
    if (!this.#isFrameDue) requestAnimationFrame(() => this.#frame())
    this.#isFrameDue = true
  }

  #frame() {
    const start = performance.now()
    const { rig } = this
    const isMapStale = this.#isMapStale
    this.#isFrameDue = this.#isMapStale = false
    rig.update()
    const isPlan = rig.progress === 1
    if (isMapStale) {
      this.scene.render(rig, this.showsSlope)
      this.#chartPen.clear()
      if (isPlan) this.chart.draw(this.#chartPen)
      this.dispatchEvent(new Event('frame'))
    }
    this.#marksPen.clear()
    if (isPlan) this.drawMarks(this.#marksPen)
    if (rig.isEasing) this.redraw()
    if (!this.#rebuilt) return
    this.#rebuilt.pageMs += performance.now() - start
    this.dispatchEvent(new CustomEvent('rebuilt', { detail: this.#rebuilt }))
    this.#rebuilt = undefined
  }
}
