// Every public function, on its first call and warm, in a new Node process and a new Chromium page; and the command.
import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { launchChromium } from '../browser/chromium.js'
import { serve } from '../browser/serve.js'

const cwd = fileURLToPath(new URL('.', import.meta.url))
const root = join(cwd, '../../.build/bench-calls')
const node = (...args) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: 'pipe' })
const printRow = (label, cells) =>
  console.log(
    label.padEnd(44) +
      cells
        .map((cell) => String(typeof cell === 'number' ? Number(cell.toPrecision(3)) : cell).padStart(16))
        .join(''),
  )

mkdirSync(root, { recursive: true })
writeFileSync(
  join(root, 'index.html'),
  `<script type="module">import * as all from '../../test/bench/every-call.js'; window.all = all</script>`,
)
await build({ root, base: './', logLevel: 'error' })
const server = await serve(join(root, 'dist'))
const browser = await launchChromium()
try {
  for (const size of ['small', 'large']) {
    const script = `console.log(JSON.stringify(await (await import('./every-call.js')).timeEveryCall('${size}')))`
    const inNode = JSON.parse(node('--input-type=module', '-e', script))
    const page = await browser.newPage()
    await page.goto(server.resolvedUrls.local[0])
    const inChromium = await page.evaluate((which) => globalThis.all.timeEveryCall(which), size)
    await page.close()
    printRow(`${size}, ms`, ['Node, first', 'Node, warm', 'Chromium, first', 'Chromium, warm'])
    inNode.forEach(([name, ...times], i) => printRow(`  ${name}`, [...times, ...inChromium[i].slice(1)]))
  }
} finally {
  await Promise.all([browser.close(), server.close()])
}

const [streets, picture] = ['streets.geojson', 'out.svg'].map((file) => join(root, file))
printRow('whole process, ms', [])
for (const [label, ...args] of [
  ['node alone', '-e', '0'],
  ['import city-layout', '--input-type=module', '-e', 'import "city-layout"'],
  ['city-layout grid', '../../js/cli/main.js', 'grid', '--width', '48', '--depth', '30', '-o', picture],
  ['city-layout generate, 4 km²', '../../js/cli/main.js', 'generate', '--size', '2000x2000', '-o', streets],
  ['city-layout subdivide, the same', '../../js/cli/main.js', 'subdivide', streets, '-o', picture],
]) {
  const start = performance.now()
  node(...args)
  printRow(`  ${label}`, [performance.now() - start])
}
