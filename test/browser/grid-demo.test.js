import { readFileSync } from 'node:fs'
import { cityLayout } from 'city-layout'
import { toSVG } from 'city-layout/io'
import { expect, test } from 'vitest'
import { PHONE, useDemo } from './site.js'

const open = useDemo()
const eventually = (read) => expect.poll(read, { timeout: 15_000 })
const pathData = (svg) => [...svg.matchAll(/ d="([^"]*)"/g)].map((match) => match[1])
const text = (page, id) => () => page.textContent(id)
const shownBounds = async (page) =>
  (await page.getAttribute('#drawing svg', 'data-bounds')).split(' ').map(Number)

const expectCity = (page, options) =>
  eventually(async () => pathData(await page.innerHTML('#drawing'))).toEqual(
    pathData(toSVG(cityLayout({ width: 48, depth: 30, ...options }))),
  )

/** Where on the page the middle of a cell of the 48 × 30 city is, if north is up. */
async function cellOnScreen(page, x, z) {
  const box = await page.locator('#drawing svg').boundingBox()
  return [box.x + ((x + 0.5) / 48) * box.width, box.y + (1 - (z + 0.5) / 30) * box.height]
}

test('"another city" draws the next seed, and the URL brings it back', async () => {
  const page = await open('index.html')
  await expectCity(page, { seed: 1 })
  await page.getByRole('button', { name: 'another city' }).click()
  await expectCity(page, { seed: 2 })
  await page.waitForURL('**/index.html?seed=2')
  await page.reload()
  await expectCity(page, { seed: 2 })
})

test('every option has a control and a place in the URL', async () => {
  const page = await open('index.html')
  const seed = '<b>São Paulo</b> & co'
  const typed = {
    Seed: seed,
    Width: 70,
    Depth: 41,
    Largest: 12,
    Smallest: 5,
    Widest: 4,
    Narrowest: 2,
    'Lot depth': 3,
  }
  for (const [label, value] of Object.entries(typed))
    await page.getByLabel(new RegExp(`^${label}`)).fill(`${value}`)
  await page.getByLabel('Ring road').uncheck()
  const options = {
    seed,
    width: 70,
    depth: 41,
    blockMin: 5,
    blockMax: 12,
    lotWidth: [2, 4],
    lotDepth: 3,
    ring: false,
  }
  await expectCity(page, options)
  await page.waitForURL(/ring=false/)
  await page.reload()
  await expectCity(page, options)
  await page.click('#another')
  await expectCity(page, { ...options, seed: `${seed} 2` })
})

test('a bad option is explained, and the last city stays', async () => {
  const page = await open('index.html')
  await page.getByLabel('Smallest').fill('9')
  await eventually(text(page, '#error')).toMatch(/blockMax must be at least blockMin/)
  await expectCity(page, {})
  await page.getByLabel('Largest').fill('9')
  await expectCity(page, { blockMin: 9, blockMax: 9 })
  expect(await page.isHidden('#error')).toBe(true)

  const linked = await open('index.html?width=wide&view=a_b')
  await eventually(text(linked, '#error')).toMatch(/^width must be/)
})

test('hovering describes lots, yards and roads, with north up', async () => {
  const page = await open('index.html')
  const { lots, yards } = cityLayout({ width: 48, depth: 30 })
  const lot = lots.find(({ front, corner }) => front === 'n' && !corner)
  for (const [{ x, z }, details] of [
    [lot, `Lot, ${lot.width} × ${lot.depth} at (${lot.x}, ${lot.z}), facing north`],
    [yards[0], `Yard, ${yards[0].width} × ${yards[0].depth} at (${yards[0].x}, ${yards[0].z})`],
    [{ x: 0, z: 29 }, 'Road at (0, 29): bend, 1 turn, mask 6'],
  ]) {
    await page.mouse.move(...(await cellOnScreen(page, x, z)))
    await eventually(text(page, '#details')).toBe(details)
  }
})

test('the download is the whole city as toSVG draws it', async () => {
  const page = await open('index.html?seed=7&view=3_3_90')
  const [file] = await Promise.all([page.waitForEvent('download'), page.click('#download')])
  expect(file.suggestedFilename()).toBe('city-7.svg')
  expect(readFileSync(await file.path(), 'utf8')).toBe(toSVG(cityLayout({ width: 48, depth: 30, seed: 7 })))
})

test('dragging crosses the endless city, and the URL keeps the place', async () => {
  const page = await open('index.html?endless=true')
  const before = await shownBounds(page)
  await page.mouse.move(800, 200)
  await page.mouse.down()
  await page.mouse.move(160, 520, { steps: 4 })
  await page.mouse.up()
  await page.waitForURL(new RegExp(`view=${2 ** 23 + 40}_${2 ** 23 + 20}_16`))
  await page.reload()
  const [x, z, east, north] = await shownBounds(page)
  expect(x).toBe(before[0] + 40)
  await expectCity(page, {
    width: 2 ** 24,
    depth: 2 ** 24,
    window: { x, z, width: east - x, depth: north - z },
  })
})

test('the keyboard moves over the map, zooms it and presses the button', async () => {
  const page = await open('index.html')
  const tabTo = async (id) => {
    for (let i = 0; i < 12 && (await page.evaluate(() => document.activeElement.id)) !== id; i++)
      await page.keyboard.press('Tab')
  }
  await tabTo('map')
  for (const key of ['Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'ArrowUp'])
    await page.keyboard.press(key)
  await eventually(text(page, '#details')).toMatch(/^Road at \(0, 16\)/)
  const drawnWidth = async () => (await page.locator('#highlight').boundingBox()).width
  const before = await drawnWidth()
  await page.keyboard.press('+')
  await eventually(drawnWidth).toBeGreaterThan(1.3 * before)
  await page.keyboard.press('0')
  await tabTo('another')
  await page.keyboard.press('Enter')
  await expectCity(page, { seed: 2 })
})

test('on a phone the page fits, a tap gives details and a pinch zooms', async () => {
  const page = await open('index.html', PHONE)
  await expectCity(page, {})
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width)
  const button = await page.locator('#another').boundingBox()
  expect(button.y + button.height).toBeLessThan(PHONE.viewport.height)
  await page.touchscreen.tap(...(await cellOnScreen(page, 1, 1)))
  await eventually(text(page, '#details')).toMatch(/^Corner lot/)

  const session = await page.context().newCDPSession(page)
  const touch = (type, xs) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x) => ({ x, y: 250 })) })
  await touch('touchStart', [170, 220])
  await touch('touchMove', [100, 290])
  await touch('touchEnd', [])
  await eventually(async () => (await shownBounds(page))[0]).toBeGreaterThan(0)
})

test('the page loads neither the planner nor the file libraries', async () => {
  const page = await open('index.html')
  const bytes = await page.evaluate(() =>
    performance.getEntriesByType('resource').reduce((sum, entry) => sum + entry.decodedBodySize, 0),
  )
  expect(bytes).toBeGreaterThan(10_000)
  expect(bytes).toBeLessThan(60_000)
})
