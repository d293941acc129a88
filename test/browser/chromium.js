// Finds and drives a real Chromium.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/** The browser that CHROMIUM names, else one on PATH, else Playwright's own, else undefined. */
export function findChromium() {
  const { CHROMIUM, PATH = '' } = process.env
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new Error(`CHROMIUM is ${CHROMIUM}, which does not exist`)
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)))
  return CHROMIUM || [...onPath, chromium.executablePath()].find((file) => existsSync(file))
}

/** Starts a headless browser that makes no requests of its own, and has WebGL without a GPU. */
export function launchChromium() {
  const executablePath = findChromium()
  if (!executablePath) throw new Error('No Chromium found: run `make chromium`, or set CHROMIUM to its path')
  const args = ['--disable-quic', '--disable-background-networking', '--disable-component-update']
  return chromium.launch({ executablePath, args: [...args, '--disable-sync', '--enable-unsafe-swiftshader'] })
}
