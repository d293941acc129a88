// The page's side of the worker, which owns the survey.

import { wrap } from 'comlink'
import { complain } from './ui/notices.js'

/** @import { News } from './common/messages.js' */

const worker = new Worker(new URL('./worker/commands.js', import.meta.url), { type: 'module' })
worker.addEventListener('error', ({ message }) =>
  complain(`The planner has failed: ${message ?? 'it could not be loaded'}. Reload the page to go on.`),
)

/** @type {import('comlink').Remote<import('./worker/commands.js').Commands>} */
export const survey = wrap(worker)

/**
 * @template {keyof News} Kind
 * @param {Kind} kind
 * @param {(news: News[Kind]) => void} listener
 */
export function onNews(kind, listener) {
  worker.addEventListener('message', ({ data }) => data.kind === kind && listener(data.news))
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve()
let waiting = 0

export const isBusy = () => waiting > 0

/**
 * Runs work after all that was asked for before it, and shows its failure.
 * @param {() => unknown} work
 */
export function inTurn(work) {
  waiting++
  queue = queue
    .then(work)
    .catch(complain)
    .finally(() => waiting--)
}

/**
 * For work that follows a pointer: of the calls made while it waits for its turn, only the last is run.
 * @template T
 * @param {(value: T) => unknown} work
 */
export function latestOnly(work) {
  /** @type {{ value: T } | undefined} */
  let next
  return (/** @type {T} */ value) => {
    if (next) return void (next.value = value)
    const turn = (next = { value })
    inTurn(() => {
      next = undefined
      return work(turn.value)
    })
  }
}
