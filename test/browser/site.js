// Opens pages in Chromium for a Vitest file. An uncaught error, a console error or a failed request on a page
// fails the test that opened it.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { launchChromium } from './chromium.js'
import { buildDemo, serve } from './serve.js'

/** Playwright's page options for a phone. */
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true }

/** A new folder outside the checkout, which is removed after the file's tests. */
export function useTemporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'city-layout-'))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/**
 * Serves a folder for the file's tests.
 * Returns `open(path, playwrightPageOptions?)`, which resolves to a loaded page.
 */
export function useSite(folder) {
  let server, browser
  beforeAll(async () => {
    server = await serve(folder)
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

/** Builds the demo, and serves it as `useSite` does. */
export function useDemo() {
  const outDir = useTemporaryFolder()
  beforeAll(() => buildDemo(outDir))
  return useSite(outDir)
}
