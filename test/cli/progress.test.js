import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { Progress } from '../../js/cli/progress.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function shown(isTTY, milliseconds) {
  let text = ''
  const progress = new Progress({ isTTY, write: (piece) => (text += piece) })
  progress.begin('working')
  vi.advanceTimersByTime(milliseconds)
  progress.end()
  return text
}

it('says nothing of short work', () => expect(shown(true, 900)).toBe(''))
it('rewrites one line of a terminal, and clears it', () =>
  expect(shown(true, 1000)).toBe('\rworking… 1 s\x1b[K\r\x1b[K'))
it('adds a line to a log now and then', () =>
  expect(shown(false, 15_000)).toBe('working… 1 s\nworking… 11 s\n'))
