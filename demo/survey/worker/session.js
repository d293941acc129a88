// The open project, those it replaced, and what follows each edit: an update at once, and a save after a pause.

import { post, postProblem } from './post.js'
import { saveProject } from './project.js'
import { Publisher } from './publisher.js'
import { addPlan, writeWork } from './storage.js'

/** @import { Surveyor } from 'city-layout' */
/** @import { Project } from './project.js' */

const SHORTEST_PAUSE_MS = 150
const KEPT_PROJECTS = 5

export class Session {
  /** @type {Project[]} Undo goes back to these once the open project has no step left. */
  #earlier = []
  /** @type {(Project | 'step')[]} What redo brings back. */
  #later = []
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer
  /** Counts changes, so that a save can tell whether it is still the latest. */
  #version = 0
  #settledVersion = 0
  /** It is as long as the last settling took, so that a large town does not stall between quick edits. */
  #pauseMs = SHORTEST_PAUSE_MS
  #isHeld = false
  /** Until the user changes something nothing is saved, so that a visit never overwrites stored work. */
  #isTouched = false
  #hasWarned = false

  /**
   * @param {Project} project
   * @param {number} start When the work of opening it began.
   */
  constructor(project, start) {
    this.project = project
    this.publisher = new Publisher(project)
    this.#show(start)
  }

  get surveyor() {
    return this.project.surveyor
  }

  publish(start = performance.now()) {
    const canUndo = this.surveyor.canUndo || this.#earlier.length > 0
    const canRedo = this.#later.length > 0
    this.publisher.publish({ canUndo, canRedo }, start)
  }

  /** @param {number} start */
  #changed(start) {
    this.#isTouched = true
    this.#show(start)
  }

  /** @param {number} start */
  #show(start) {
    this.#version++
    post('storage', 'saving')
    this.publish(start)
    this.#settleSoon()
  }

  #settleSoon() {
    clearTimeout(this.#timer)
    if (!this.#isHeld && this.#settledVersion < this.#version)
      this.#timer = setTimeout(() => void this.#settle(), this.#pauseMs)
  }

  /** Does the work that needs the whole survey. */
  async #settle() {
    const version = this.#version
    const isSaved = !this.#isTouched || (await this.#save())
    if (version !== this.#version) return
    this.#settledVersion = version
    const start = performance.now()
    const { yards, blocks, parcels } = this.surveyor.plat
    this.#pauseMs = Math.max(SHORTEST_PAUSE_MS, performance.now() - start)
    this.publisher.setYards(yards)
    this.publish()
    post('totals', {
      blocks: blocks.length,
      parcels: parcels.length,
      violations: parcels.filter(({ violations }) => violations.length).length,
    })
    post('storage', isSaved ? 'saved' : 'unsaved')
  }

  async #save() {
    try {
      await writeWork(saveProject(this.project))
      this.#hasWarned = false
      return true
    } catch (error) {
      if (!this.#hasWarned) postProblem(error)
      this.#hasWarned = true
      return false
    }
  }

  /**
   * @template T
   * @param {(surveyor: Surveyor) => T} work One edit or transaction. One with no effect leaves redo as it is.
   */
  edit(work) {
    const start = performance.now()
    const result = work(this.surveyor)
    if (!this.publisher.hasChange) return result
    this.project.about.isEdited = true
    this.#later = []
    this.#changed(start)
    return result
  }

  /** @param {boolean} isHeld While a pointer is held down, its edits are one step and nothing is saved. */
  hold(isHeld) {
    this.#isHeld = isHeld
    if (isHeld) this.surveyor.holdStep()
    else this.surveyor.endStep()
    this.#settleSoon()
  }

  /** @type {(project: Project) => Project} Returns the one that was open. */
  #swap(project) {
    const [old, publisher] = [this.project, new Publisher(project)]
    this.publisher.close()
    this.project = project
    this.publisher = publisher
    return old
  }

  /** @param {string} name */
  async keepAsPlan(name) {
    const { project } = this
    await addPlan({ name, site: project.about.site, bytes: saveProject(project) })
    project.about.isEdited = false
  }

  /**
   * Edited work that this replaces goes among the plans, since undo does not outlast a reload.
   * @param {Project} project
   * @param {number} start When the work of opening it began.
   */
  async open(project, start) {
    const { name, isEdited } = this.project.about
    if (isEdited) await this.keepAsPlan(`${name}, as it was left`).catch(postProblem)
    project.about.isEdited = false
    if (this.#earlier.push(this.#swap(project)) > KEPT_PROJECTS) this.#earlier.shift()
    this.#later = []
    this.#changed(start)
  }

  undo() {
    const start = performance.now()
    const last = this.surveyor.undo() ? 'step' : this.#earlier.pop()
    if (!last) return
    this.#later.push(last === 'step' ? last : this.#swap(last))
    this.#changed(start)
  }

  redo() {
    const start = performance.now()
    const next = this.#later.pop()
    if (!next) return
    if (next === 'step') this.surveyor.redo()
    else this.#earlier.push(this.#swap(next))
    this.#changed(start)
  }
}
