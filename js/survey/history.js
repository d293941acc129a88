const KEPT_STEPS = 30
const QUIET_MS = 500

/**
 * The caretaker: it keeps mementos in order, and never looks inside one.
 * @template Memento
 */
export class History {
  /** @type {Memento[]} The state before each step that can be undone. */
  #past = []
  /** @type {Memento[]} The state after each step that can be redone. */
  #future = []
  #present
  #onClose
  /** @type {string | undefined} Of the step that is still open. */
  #burst
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer
  #isHeld = false

  /**
   * @param {Memento} first
   * @param {(before: Memento, after: Memento) => void} onClose Told of each step once nothing more can join it.
   */
  constructor(first, onClose) {
    this.#present = first
    this.#onClose = onClose
  }

  /** What undo would restore. */
  get previous() {
    return this.#past.at(-1)
  }

  /** What redo would restore. */
  get next() {
    return this.#future.at(-1)
  }

  /**
   * @param {Memento} memento The state after an edit.
   * @param {string} [burst] Edits with the same one are a single step, until there is a pause.
   */
  record(memento, burst) {
    if (burst === undefined || burst !== this.#burst) {
      this.closeStep()
      if (this.#past.push(this.#present) > KEPT_STEPS) this.#past.shift()
      this.#future = []
    }
    this.#present = memento
    this.#burst = burst ?? ''
    clearTimeout(this.#timer)
    if (burst === undefined) return this.closeStep()
    if (this.#isHeld) return
    this.#timer = setTimeout(() => this.closeStep(), QUIET_MS)
    // In Node, an open step should not keep the process running.
    this.#timer.unref?.()
  }

  /** From now until `release`, a pause closes no step. */
  hold() {
    this.#isHeld = true
    clearTimeout(this.#timer)
  }

  release() {
    this.#isHeld = false
    this.closeStep()
  }

  closeStep() {
    if (this.#burst === undefined) return
    this.#burst = undefined
    clearTimeout(this.#timer)
    this.#onClose(/** @type {Memento} */ (this.previous), this.#present)
  }

  /** @param {'undo' | 'redo'} way In which there is a step. */
  step(way) {
    this.closeStep()
    const [from, to] = way === 'undo' ? [this.#past, this.#future] : [this.#future, this.#past]
    to.push(this.#present)
    this.#present = /** @type {Memento} */ (from.pop())
  }
}
