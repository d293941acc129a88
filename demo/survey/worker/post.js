/** @import { News } from '../common/messages.js' */

/**
 * Tells the page something. It arrives before the answer to the command in progress.
 * @template {keyof News} Kind
 * @param {Kind} kind
 * @param {News[Kind]} news
 * @param {Transferable[]} [transfer]
 */
export const post = (kind, news, transfer = []) => postMessage({ kind, news }, { transfer })

/** @param {unknown} error */
export const postProblem = (error) => post('problem', error instanceof Error ? error.message : String(error))

/**
 * Shows a label on the page while work runs.
 * @template T
 * @param {string} label
 * @param {() => T | Promise<T>} work
 */
export async function withProgress(label, work) {
  post('progress', { label })
  try {
    return await work()
  } finally {
    post('progress', null)
  }
}
