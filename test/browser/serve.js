import { fileURLToPath } from 'node:url'
import { build, preview } from 'vite'

/** Builds the demo as `make site` does. */
export function buildDemo(outDir) {
  const root = fileURLToPath(new URL('../../demo', import.meta.url))
  return build({ root, logLevel: 'error', build: { outDir } })
}

/** Serves a folder's files untouched, below a path as most hosts would. */
export const serve = (folder) =>
  preview({
    configFile: false,
    appType: 'mpa',
    base: '/site/',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  })
