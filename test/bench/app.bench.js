// The survey app in Chromium: the script time from committing a street to its frame, against opening the whole survey.
// The whole counts only the worker's time, since the page's part of so large a frame is mostly a wait for the GPU.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { generateTerrain } from 'city-layout'
import { readHeightmap } from 'city-layout/io'
import { launchChromium } from '../browser/chromium.js'
import { buildDemo, serve } from '../browser/serve.js'
import { drive, SMALL_TOWN, VIEWPORT } from '../browser/survey-app.js'
import { town } from '../plat/networks.js'
import { report } from './measure.js'
import { realNetworks } from './peers.js'

/** Where each street starts, in metres from the middle of the view. It runs 100 m to the north-east. */
const STARTS = [-200, -100, 0].flatMap((x) => [-150, -50, 50].map((z) => [x, z]))

async function surveys() {
  const hills = generateTerrain({ columns: 401, origin: [-2e5, -2e5] })
  const portland = realNetworks().find(({ name }) => name.startsWith('portland'))
  const seeded = { name: 'seeded town', sketches: town(24), terrain: hills }
  if (!portland) return [seeded]
  const picture = readFileSync(join(process.env.DATA, 'terrain', 'portland-heightmap-16bit.png'))
  const terrain = await readHeightmap(picture, {
    cellSize: 1000,
    origin: [-420_000, -300_000],
    heightScale: 1,
  })
  return [seeded, { name: portland.name, sketches: portland.roads, terrain }]
}

/** Comes down to a view 500 m high, and returns its middle in metres. */
const comeNear = (page) =>
  page.evaluate(() => {
    const { stage } = globalThis.app
    stage.rig.plan.span = 500
    stage.redraw()
    return [stage.rig.plan.target.x, -stage.rig.plan.target.z]
  })

const folder = fileURLToPath(new URL('../../.build/bench-site', import.meta.url))
await buildDemo(folder)
const server = await serve(folder)
const browser = await launchChromium()
try {
  for (const { name, ...options } of await surveys()) {
    const page = await browser.newPage(VIEWPORT)
    await page.goto(new URL(SMALL_TOWN, server.resolvedUrls.local[0]).href)
    const user = await drive(page)
    page.setDefaultTimeout(0)
    await user.press('2')
    const [whole] = await user.rebuilds(() => user.load(options))
    const calls = await user.drawCalls()
    const [midX, midZ] = await comeNear(page)
    await user.idle()
    const edits = []
    for (const [x, z] of STARTS) {
      const [edit] = await user.rebuilds(() =>
        user.drag([midX + x, midZ + z], [midX + x + 80, midZ + z + 60]),
      )
      edits.push({ ms: edit.workerMs + edit.pageMs, tiles: new Set(edit.keys).size })
    }
    edits.sort((a, b) => a.ms - b.ms)
    const versusWhole = { against: 'whole', other: whole.workerMs, atMost: 0.1 }
    report(`${name}: commit to frame, median`, { ours: edits[edits.length >> 1].ms, ...versusWhole })
    report(`${name}: commit to frame, slowest`, { ours: edits.at(-1).ms, ...versusWhole })
    const allTiles = { against: 'tiles', other: whole.keys.length, unit: '' }
    report(`${name}: most tiles rebuilt`, { ours: Math.max(...edits.map(({ tiles }) => tiles)), ...allTiles })
    report(`${name}: draw calls with all in view`, { ours: calls, ...allTiles, atMost: 3 })
    await page.close()
  }
} finally {
  await Promise.all([browser.close(), server.close()])
}
