import { printable } from './errors.js'

const TICK_MS = 200
/** Work that ends sooner than this shows no progress. */
const PATIENCE_MS = 1000
/** Where lines cannot be rewritten, as in a log, a stage is repeated this often. */
const LOG_EVERY_MS = 10_000

/** Says what the command is doing, once it has taken long enough for anyone to wonder. */
export class Progress {
  #stream
  #timer
  #start = performance.now()
  #stage = ''
  #nextLog = 0
  #needsClearing = false

  /** @param {NodeJS.WriteStream} [stream] With none, nothing is said. */
  constructor(stream) {
    this.#stream = stream
    this.#timer = setInterval(() => this.#tick(), TICK_MS)
  }

  #tick() {
    const elapsed = performance.now() - this.#start
    if (!this.#stage || elapsed < PATIENCE_MS) return
    const text = `${this.#stage}… ${Math.floor(elapsed / 1000)} s`
    if (this.#stream?.isTTY) {
      this.#stream.write(`\r${text}\x1b[K`)
      this.#needsClearing = true
    } else if (elapsed >= this.#nextLog) {
      this.say(text)
      this.#nextLog = elapsed + LOG_EVERY_MS
    }
  }

  /** @param {string} stage */
  begin(stage) {
    this.#stage = stage
    this.#nextLog = 0
  }

  end() {
    clearInterval(this.#timer)
    if (this.#needsClearing) this.#stream?.write('\r\x1b[K')
    this.#needsClearing = false
  }

  /** @param {string} line */
  say(line) {
    this.#stream?.write(`${printable(line)}\n`)
  }
}
