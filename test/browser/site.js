// Opens pages in Chromium for a Vitest file. An uncaught error, a console error or a failed request on a page
// fails the test that opened it.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, preview } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { launchChromium } from './chromium.js'

/** Playwright's page options for a phone. */
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true }

/** A new folder outside the checkout, which is removed after the file's tests. */
export function useTemporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'city-layout-'))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/**
 * Serves a folder's files untouched, below a path as most hosts would.
 * Returns `open(path, playwrightPageOptions?)`, which resolves to a loaded page.
 */
export function useSite(folder) {
  let server, browser
  beforeAll(async () => {
    server = await preview({
      configFile: false,
      appType: 'mpa',
      base: '/site/',
      build: { outDir: folder },
      preview: { host: '127.0.0.1', port: 0 },
    })
    browser = await launchChromium()
  })
  afterAll(() => Promise.all([browser?.close(), server?.close()]))

  return async (path, options = {}) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options })
    const errors = []
    page.on('pageerror', (error) => errors.push(error.stack))
    page.on('console', (message) => {
      const { url } = message.location()
      if (message.type() === 'error' && !url.endsWith('/favicon.ico')) errors.push(`${message.text()} ${url}`)
    })
    onTestFinished(async () => {
      await page.close()
      expect(errors).toEqual([])
    })
    await page.goto(new URL(path, server.resolvedUrls.local[0]).href)
    return page
  }
}

/** Builds the demo as `make site` does, and serves it as `useSite` does. */
export function useDemo() {
  const outDir = useTemporaryFolder()
  const root = fileURLToPath(new URL('../../demo', import.meta.url))
  beforeAll(() => build({ root, logLevel: 'error', build: { outDir } }))
  return useSite(outDir)
}
