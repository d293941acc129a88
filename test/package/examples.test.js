// The programs in demo/examples/, run as a user would run them.
import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { cityLayout } from 'city-layout'
import { expect, test } from 'vitest'
import { useDemo, useTemporaryFolder } from '../browser/site.js'

const root = fileURLToPath(new URL('../../demo/examples', import.meta.url))
const scratch = useTemporaryFolder()
const open = useDemo()
const SMALL = { viewport: { width: 400, height: 300 } }

/** Follows the link to an example from one of the demo's pages. */
async function openExample(name) {
  const page = await open('index.html', SMALL)
  await page.getByRole('link', { name }).click()
  await page.waitForURL(/examples/)
  return page
}

test('the tile game drives along roads only, and streams new chunks as it goes', async () => {
  const page = await openExample('An endless city')
  async function car() {
    const text = await page.locator('output', { hasText: '25 of 25 chunks' }).textContent()
    return text.match(/\d{7}/g).map(Number)
  }
  const [x, z] = await car()
  const world = { width: 2 ** 24, depth: 2 ** 24, seed: 'Endless', blockMax: 8 }
  const { roads } = cityLayout({ ...world, window: { x: x - 20, z: z - 20, width: 40, depth: 40 } })
  const isRoad = new Set(roads.map((road) => `${road.x},${road.z}`))

  let expected = [x, z]
  for (const [key, [east, north]] of Object.entries({ ArrowRight: [1, 0], ArrowDown: [0, -1] }))
    for (let press = 0; press < 4; press++) {
      const next = [expected[0] + east, expected[1] + north]
      if (isRoad.has(next.join())) expected = next
      await page.keyboard.press(key)
      expect(await car()).toEqual(expected)
    }
  expect(Math.min(...expected), 'it has left its first chunk').toBeLessThan(2 ** 23)
})

test('the three.js town is drawn, and a click finds a lot', async () => {
  const page = await openExample('A town in three.js')
  await page.getByText(/^\d{3,} lots/).waitFor({ timeout: 90_000 })
  const answers = []
  for (const x of [150, 180, 210, 240]) {
    await page.mouse.click(x, 160)
    answers.push(await page.locator('output').textContent())
  }
  expect(answers).toContainEqual(expect.stringMatching(/^A lot of \d+ m², with [1-9]\d* floors$/))
})

test('the OpenStreetMap script zones parcels by land use, where the streets are', async () => {
  const feature = (properties, type, coordinates) => ({
    type: 'Feature',
    properties,
    geometry: { type, coordinates },
  })
  const north = [[13.399, 52.5], [13.404, 52.5], [13.404, 52.501], [13.399, 52.501], [13.399, 52.5]] // prettier-ignore
  const features = [
    feature({ highway: 'residential' }, 'LineString', [[13.4, 52.5], [13.403, 52.5]]),
    feature({ landuse: 'retail' }, 'Polygon', [north]),
  ] // prettier-ignore
  const file = join(scratch, 'export.geojson')
  writeFileSync(file, JSON.stringify({ type: 'FeatureCollection', features }))

  const { stdout } = await promisify(execFile)(process.execPath, [join(root, 'osm-parcels.js'), file])
  const parcels = JSON.parse(stdout).features.filter(({ properties }) => properties.kind === 'parcel')
  const zonesWhere = (isThere) =>
    new Set(
      parcels
        .filter(({ geometry }) => geometry.coordinates[0].every(([, latitude]) => isThere(latitude)))
        .map(({ properties }) => properties.zone),
    )
  expect(zonesWhere((latitude) => latitude > 52.50003 && latitude < 52.501)).toEqual(new Set(['commercial']))
  expect(zonesWhere((latitude) => latitude < 52.49997 && latitude > 52.499)).toEqual(new Set(['detached']))
})
