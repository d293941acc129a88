// Messages and progress.

import { byId, onClick } from './dom.js'

const NOTE_MS = 5000
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer

/** @param {string} text Shown for a few seconds. */
export function note(text) {
  byId('note').textContent = text
  clearTimeout(timer)
  timer = setTimeout(() => (byId('note').textContent = ''), NOTE_MS)
}

/** @param {unknown} problem Shown until it is dismissed, and above any dialog. */
export function complain(problem) {
  const box = byId('problem')
  ;(document.querySelector('dialog[open]') ?? byId('notices')).append(box)
  byId('problem-text').textContent = problem instanceof Error ? problem.message : String(problem)
  box.hidden = false
}

export const dismiss = () => void (byId('problem').hidden = true)

/** @param {import('../common/messages.js').News['progress']} progress */
export function showProgress(progress) {
  byId('progress').hidden = !progress
  if (!progress) return
  byId('progress-label').textContent = progress.label
  const bar = byId('progress-bar', HTMLProgressElement)
  if (progress.share === undefined) bar.removeAttribute('value')
  else bar.value = progress.share
}

onClick('dismiss', dismiss)
