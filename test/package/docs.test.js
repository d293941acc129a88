// Every `js` block in the README and docs/ is a whole program, and runs in a folder that holds only the package.
import { execFile } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { describe, expect, test } from 'vitest'
import { useTemporaryFolder } from '../browser/site.js'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const docs = readdirSync(join(ROOT, 'docs')).filter((file) => file.endsWith('.md'))
const pages = ['README.md', ...docs.map((file) => `docs/${file}`)]
const read = (page) => readFileSync(join(ROOT, page), 'utf8')

const app = useTemporaryFolder()
mkdirSync(join(app, 'node_modules'))
symlinkSync(ROOT, join(app, 'node_modules/city-layout'))

describe.each(pages)('%s', (page) => {
  const text = read(page)
  const examples = Array.from(text.matchAll(/^ *```(?:js|javascript)\n(.*?)^ *```/gms), (match) => ({
    line: text.slice(0, match.index).split('\n').length,
    code: match[1],
  }))

  test.concurrent.for(examples)(
    'the example at line $line runs without a complaint',
    async ({ code }, context) => {
      const cwd = mkdtempSync(join(app, 'example-'))
      writeFileSync(join(cwd, 'example.mjs'), code)
      const { stderr } = await promisify(execFile)(process.execPath, ['example.mjs'], { cwd })
      context.expect(stderr).toBe('')
    },
  )

  test('its links and pictures exist', () => {
    const targets = Array.from(text.matchAll(/\]\((?!https?:|#)([^)#\s]+)/g), (match) => match[1])
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([])
  })
})

test('the README has an example, and links to every page', () => {
  expect(read('README.md')).toContain('```js\n')
  expect(docs.filter((file) => !read('README.md').includes(`(docs/${file})`))).toEqual([])
})
