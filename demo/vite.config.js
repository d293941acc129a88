// Every .html file here is a page, and so is each example that has one. An empty <header> is filled with links to
// all of them, named by their titles.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vite'

const folder = fileURLToPath(new URL('.', import.meta.url))
const FIRST = ['index.html', 'survey.html']
const demos = new Set([...FIRST, ...readdirSync(folder).filter((file) => file.endsWith('.html'))])
const examples = readdirSync(join(folder, 'examples')).map((name) => `examples/${name}/index.html`)
const pages = [...demos, ...examples.filter((page) => existsSync(join(folder, page)))]

/** @param {string} current */
function header(current) {
  const links = pages.map((page) => {
    const name = /<title>(.*?)( · .*)?<\/title>/.exec(readFileSync(join(folder, page), 'utf8'))?.[1]
    return `<a href="./${page}"${page === current ? ' aria-current="page"' : ''}>${name}</a>`
  })
  return `<header><span class="brand">city-layout</span><nav aria-label="Demos">${links.join('')}</nav></header>`
}

export default defineConfig({
  base: './',
  appType: 'mpa',
  worker: { format: 'es' },
  build: {
    outDir: '../.build/site',
    emptyOutDir: true,
    rolldownOptions: { input: pages.map((page) => join(folder, page)) },
  },
  plugins: [
    {
      name: 'shared-header',
      transformIndexHtml: (html, { filename }) =>
        html.replace('<header></header>', header(basename(filename))),
    },
  ],
})
