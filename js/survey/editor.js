import { Changes } from './changes.js'
import { compressStep } from './ground.js'
import { History } from './history.js'

/** @import { Memento, Survey } from './survey.js' */
/** @import { SurveyChange } from './types.js' */

/**
 * @param {Memento} a
 * @param {Memento} b
 */
const isSame = (a, b) =>
  a.network === b.network && a.ground === b.ground && a.overrides === b.overrides && a.zones === b.zones

/** Makes each edit of a survey all or nothing, keeps its history, and reports what changed. */
export class Editor {
  #survey
  #target
  /** @type {SurveyChange[]} The first is being dispatched. */
  #unreported = []
  /** @type {Changes | undefined} Of the edit in progress. */
  #changes

  /**
   * @param {Survey} survey
   * @param {EventTarget} target Where changes are reported.
   */
  constructor(survey, target) {
    this.#survey = survey
    this.#target = target
    /** @type {History<Memento>} */
    this.history = new History(survey.memento, (before, after) => compressStep(before.ground, after.ground))
  }

  /**
   * A listener may edit. That change waits until every listener has heard this one, so that all hear them in order.
   * @param {SurveyChange} change
   */
  #report(change) {
    const queue = this.#unreported
    if (queue.push(change) > 1) return
    for (; queue.length; queue.shift())
      this.#target.dispatchEvent(new CustomEvent('change', { detail: queue[0] }))
  }

  /** @param {Partial<Memento>} parts */
  #restore(parts) {
    this.#survey.restore({ ...this.#survey.memento, ...parts }, /** @type {Changes} */ (this.#changes))
  }

  /**
   * Runs `work`, and takes back what it did if it throws. Inside other work it is only a part of that.
   * @template T
   * @param {SurveyChange['cause']} cause
   * @param {() => T} work
   * @param {() => void} enter Puts the finished work in the history.
   */
  #attempt(cause, work, enter) {
    const before = this.#survey.memento
    const outer = this.#changes
    const changes = (this.#changes ??= new Changes())
    let result, change
    try {
      result = work()
      if (!outer && !isSame(before, this.#survey.memento))
        change = { cause, ...this.#survey.describe(changes) }
    } catch (error) {
      this.#restore(before)
      throw error
    } finally {
      this.#changes = outer
    }
    if (change) {
      enter()
      this.#report(change)
    }
    return { result, change }
  }

  /**
   * Runs work that makes edits, as one step.
   * @template T
   * @param {SurveyChange['cause']} cause
   * @param {() => T} work
   * @param {string} [burst] As for `History.record`.
   */
  step(cause, work, burst) {
    return this.#attempt(cause, work, () => this.history.record(this.#survey.memento, burst))
  }

  /**
   * Replaces parts of the survey, as one step. Returns what was reported, if anything was.
   * @param {SurveyChange['cause']} cause
   * @param {Partial<Memento>} parts
   * @param {string} [burst]
   */
  edit(cause, parts, burst) {
    return this.step(cause, () => this.#restore(parts), burst).change
  }

  /**
   * Returns whether there was a step to take.
   * @param {'undo' | 'redo'} way
   */
  travel(way) {
    if (this.#changes) throw new TypeError(`${way} cannot be called inside a transaction`)
    const memento = way === 'undo' ? this.history.previous : this.history.next
    if (!memento) return false
    const move = () => this.history.step(way)
    // A burst may have ended where it began, which leaves a step with nothing to report.
    if (!this.#attempt(way, () => this.#restore(memento), move).change) move()
    return true
  }
}
