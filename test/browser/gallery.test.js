import { expect, test } from 'vitest'
import { hardCases } from '../../demo/gallery/cases.js'
import { subdivide } from '../../js/index.js'
import { toSVG } from '../../js/io/index.js'
import { PHONE, useDemo } from './site.js'

const open = useDemo()
const idsOn = (page) => page.$$eval('.parcels [data-id]', (lots) => lots.map((lot) => lot.dataset.id))
const idsInNode = (options) =>
  Object.values(hardCases).flatMap((roads) =>
    Array.from(toSVG(subdivide(roads, options)).matchAll(/data-id="(p[\w-]{11})"/g), (match) => match[1]),
  )

test('the gallery draws every hard case with the parcels that Node gives, and follows its controls', async () => {
  const page = await open('gallery.html')
  await page.waitForSelector('figure')
  expect(await page.locator('figure').count()).toBe(Object.keys(hardCases).length)
  expect(await idsOn(page)).toEqual(idsInNode({}))

  await page.getByRole('button', { name: 'other lots' }).click()
  await page.getByLabel('Align to 10 m').uncheck()
  await page.getByLabel('Lot depth').press('ArrowLeft')
  expect(await idsOn(page)).toEqual(idsInNode({ seed: 2, alignment: false, lotDepth: 2900 }))
})

test('the gallery fits a phone', async () => {
  const page = await open('gallery.html', PHONE)
  await page.waitForSelector('figure')
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width)
})
