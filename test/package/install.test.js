// Installs the package outside the checkout, and uses it in each way that the README promises.
import { execFile } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { gzipSync } from 'node:zlib'
import { cityLayout } from 'city-layout'
import { build } from 'vite'
import { beforeAll, describe, expect, test } from 'vitest'
import { useSite, useTemporaryFolder } from '../browser/site.js'
import { PINNED } from '../grid/pinned.js'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const HASHES = PINNED.map(([, hash]) => hash)
const PAGE_RESULTS = [HASHES, { lots: cityLayout({ width: 48, depth: 30 }).lots.length, cells: 48 * 30 }]

/** Resolves to what the command prints. */
const run = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(`${error.message}${error.stdout}`)),
  )

const SOURCES = {
  async 'npm pack'(folder) {
    const file = await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder)
    return join(folder, file.trim())
  },
  /** A repository of the working tree, so that changes not yet committed are tested too. */
  async 'a git URL'(folder) {
    const skipped = ['.git', '.build', '.toolchain', 'node_modules']
    cpSync(ROOT, folder, { recursive: true, filter: (path) => !skipped.includes(basename(path)) })
    const settings = ['user.name=test', 'user.email=test@localhost', 'commit.gpgsign=false']
    for (const command of [['init'], ['add', '.'], ['commit', '-qm', 'Test']])
      await run(folder, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...command)
    return `git+${pathToFileURL(folder).href}`
  },
}

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  const staging = useTemporaryFolder()
  const app = useTemporaryFolder()

  beforeAll(async () => {
    cpSync(join(ROOT, 'test/package/consumer'), app, { recursive: true })
    cpSync(join(ROOT, 'test/grid/pinned.js'), join(app, 'pinned.js'))
    writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }')
    // Import maps do not reach workers.
    const worker = readFileSync(join(app, 'worker.js'), 'utf8')
    const byPath = worker.replace('city-layout', './node_modules/city-layout/js/grid/index.js')
    writeFileSync(join(app, 'plain-worker.js'), byPath)
    const flags = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund']
    await run(app, 'npm', 'install', ...flags, await SOURCES[source](staging))
  })
  const open = useSite(app)

  test('it runs in Node', async () => {
    const printed = JSON.parse(await run(app, process.execPath, 'node.js'))
    expect(printed).toEqual({ hashes: HASHES, svg: expect.stringMatching(/^<svg/) })
  })

  test('its command runs', async () => {
    const args = ['generate', '--size', '300x300', '--format', 'geojson']
    const printed = await run(app, join(app, 'node_modules/.bin/city-layout'), ...args)
    expect(JSON.parse(printed).type).toBe('FeatureCollection')
  })

  test('it runs in a plain module script and its worker', async () => {
    const page = await open('plain.html')
    expect(await page.evaluate(() => window.results)).toEqual(PAGE_RESULTS)
  })

  test('it runs in a Vite build and its worker', async () => {
    await build({ root: app, base: './', logLevel: 'error' })
    const page = await open('dist/index.html')
    expect(await page.evaluate(() => window.results)).toEqual(PAGE_RESULTS)
  })

  test.each([
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ])('its types check under strict TypeScript with %s and %s', async (module, resolution) => {
    const flags = ['--strict', '--noEmit', '--module', module, '--moduleResolution', resolution]
    expect(await run(app, join(ROOT, 'node_modules/.bin/tsc'), ...flags, 'types.ts')).toBe('')
  })

  test('a bundle of cityLayout alone is at most 8 KB gzipped', async () => {
    const input = join(app, 'alone.js')
    writeFileSync(input, "import { cityLayout } from 'city-layout'\nglobalThis.cityLayout = cityLayout")
    const { output } = await build({
      root: app,
      logLevel: 'error',
      build: { write: false, rolldownOptions: { input } },
    })
    expect(output).toHaveLength(1)
    expect(output[0].code).toContain('WebAssembly')
    expect(gzipSync(output[0].code).length).toBeLessThanOrEqual(8000)
  })
})
