import { encode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { loadPlan, Surveyor } from '../../js/index.js'
import { drive, fileOf, M, rampTerrain, SMALL_TOWN, VIEWPORT } from './survey-app.js'
import { STREET, useSurveyApp } from './use-survey-app.js'

const { open, start, onRamp } = useSurveyApp()

describe('keeping work', () => {
  const NAME = '<img src=x onerror=alert(1)> & co'

  test('work survives a reload, and a saved plan is restored, downloaded and uploaded', async () => {
    const user = await onRamp('Road', [STREET])
    const { page } = user
    await user.button('Plans')
    await page.getByLabel('Plan name').fill(NAME)
    await user.press('Enter', 'Escape')
    await user.drag([-100, 0], [-100, 60])
    const drawn = (await user.survey()).roads
    expect(drawn).toHaveLength(2)

    await page.reload()
    await user.idle()
    expect((await user.survey()).roads).toEqual(drawn)
    await user.button('Plans')
    expect(await page.locator('#plan-list strong').allTextContents()).toEqual([NAME])
    const { bytes } = await user.download(() => user.button(`Download ${NAME}`))
    expect(loadPlan(bytes)).toEqual({ name: NAME, sketches: [STREET], terrain: rampTerrain() })
    await user.button(`Restore ${NAME}`)
    expect((await user.survey()).sketches).toEqual([STREET])
    expect(await page.locator('img').count()).toBe(0)
    await user.button('Undo')
    expect((await user.survey()).roads).toEqual(drawn)

    await user.upload(fileOf('any.plan', bytes))
    expect((await user.survey()).sketches).toEqual([STREET])
    await user.button('Plans')
    page.once('dialog', (dialog) => dialog.accept())
    await page.getByRole('button', { name: 'Delete' }).first().click()
    await user.idle()
    expect(await page.locator('#plan-list li').count()).toBe(1)
  })

  test('a visit saves nothing, and edited work that is replaced outlasts a reload', async () => {
    const user = await start()
    const { page } = user
    const first = await page.textContent('#name')
    await page.goto(`${page.url()}&seed=2`)
    await user.idle()
    expect(await page.textContent('#name')).not.toBe(first)

    await user.press('2')
    await user.drag([-50, 20], [50, 20])
    const { roads } = await user.survey()
    const name = await page.textContent('#name')
    await user.button('another city')
    await page.reload()
    await user.idle()
    await user.button('Plans')
    await user.button(`Restore ${name}, as it was left`)
    expect((await user.survey()).roads).toEqual(roads)
  })

  test('an edit that has no effect leaves redo as it was', async () => {
    const user = await onRamp('Road', [STREET])
    await user.drag([-100, 0], [-100, 60])
    await user.press('Control+z', '6')
    await user.click([-53, -20])
    await user.page.click('#clear-rules')
    await user.press('Control+y')
    expect((await user.survey()).roads).toHaveLength(2)
  })

  test('full storage gets a message, and the work stays open', async () => {
    const user = await onRamp('Road')
    const { page } = user
    const devtools = await page.context().newCDPSession(page)
    await devtools.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(page.url()).origin,
      quotaSize: 1,
    })
    // Chromium goes by the room that an open database had before, so this one is dropped.
    await devtools.send('Storage.clearDataForOrigin', {
      origin: new URL(page.url()).origin,
      storageTypes: 'indexeddb',
    })
    await user.drag([-100, 0], [0, 0])
    expect(await page.getByRole('alert').textContent()).toMatch(/storage is full/)
    expect(await page.textContent('#storage')).toBe('Not saved')
    expect((await user.survey()).roads).toHaveLength(1)
  })

  test('without WebGL there is a message, and survey mode still works', async () => {
    const page = await open('index.html', VIEWPORT)
    await page.addInitScript(() => {
      const { value: getContext } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'getContext')
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === '2d' ? getContext.call(this, kind, ...rest) : null
      }
    })
    await page.goto(new URL(SMALL_TOWN, page.url()).href)
    const user = await drive(page)
    expect(await page.getByRole('alert').textContent()).toMatch(/no WebGL/)
    const { length } = (await user.survey()).roads
    await user.press('2')
    await user.drag([-50, 20], [50, 20])
    expect((await user.survey()).roads).toHaveLength(length + 1)
  })
})

describe('files', () => {
  const line = (...coordinates) => ({
    type: 'Feature',
    properties: {},
    geometry: { type: 'LineString', coordinates },
  })
  const STREETS = JSON.stringify({
    type: 'FeatureCollection',
    features: [line([7, 50], [7.003, 50]), line([7.001, 49.999], [7.001, 50.001])],
  })

  test('dropped GeoJSON and a heightmap make one survey, which is exported and submitted', async () => {
    const user = await start()
    const { page } = user
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([text], 'Crossing.geojson'))
      return transfer
    }, STREETS)
    await page.dispatchEvent('#map', 'drop', { dataTransfer })
    await user.idle()
    expect(await page.textContent('#name')).toBe('Crossing')

    const data = new Uint8Array(256).map((_, i) => 17 * (i % 16))
    await page.setInputFiles(
      '#file',
      fileOf('hill.png', encode({ width: 16, height: 16, channels: 1, data })),
    )
    await page.getByLabel('Metres per pixel').fill('40')
    await page.keyboard.press('Enter')
    await page.getByLabel('Height of white').fill('30')
    await user.press('Enter')
    const survey = await user.survey()
    expect(survey.roads).toHaveLength(2)
    expect(survey.terrain).toMatchObject({ columns: 16, cellSize: 40 * M })
    expect(Object.values(survey.grades).map(({ steepest }) => steepest)).toEqual([
      expect.closeTo(0.05),
      expect.closeTo(0),
    ])

    const exported = async (name) => {
      await user.button('Export')
      return user.download(() => page.locator('#formats').getByRole('button', { name }).click())
    }
    const geojson = await exported('GeoJSON')
    const { features } = JSON.parse(geojson.bytes)
    const ofKind = (kind) => features.filter(({ properties }) => properties.kind === kind)
    expect(geojson.name).toBe('Crossing.geojson')
    expect(ofKind('parcel')).toHaveLength(survey.plat.parcels.length)
    expect(ofKind('road')[0].geometry.coordinates[0]).toEqual([expect.closeTo(7, 6), expect.closeTo(50, 6)])
    expect(String((await exported('SVG')).bytes)).toContain(`data-id="${survey.plat.parcels[0].id}"`)
    expect(String((await exported('GLB')).bytes.subarray(0, 4))).toBe('glTF')
    expect(Surveyor.open((await exported('Survey file')).bytes).roads).toEqual(survey.roads)
    await user.button('Submit plat')
    const plat = await user.download(() => user.button('Download the plat'))
    expect(String(plat.bytes)).toBe(JSON.stringify(survey.submit()))
  })

  test('an outline in plain metres gets streets, around its water and its park', async () => {
    const user = await start()
    const square = (properties, low, high) => {
      const ring = [[low, low], [high, low], [high, high], [low, high], [low, low]] // prettier-ignore
      return { type: 'Feature', properties, geometry: { type: 'Polygon', coordinates: [ring] } }
    }
    const features = [
      square({}, 1000, 1400),
      square({ natural: 'water' }, 1100, 1150),
      square({ leisure: 'park' }, 1250, 1390),
    ]
    await user.page.setInputFiles(
      '#file',
      fileOf('SITE.JSON', JSON.stringify({ type: 'FeatureCollection', features })),
    )
    await user.page.getByRole('textbox', { name: 'Coordinate system' }).fill('local')
    await user.press('Enter')
    const { plat } = await user.survey()
    expect(plat.blocks.length).toBeGreaterThan(3)
    expect(plat.obstacles.map(({ polygon: [a, , c] }) => Math.abs(a[0] - c[0]) / M)).toEqual([50, 140])
    expect(plat.obstacles.map(({ dry }) => dry)).toEqual([undefined, true])
  })

  test('a bad file gets a message that names it, and changes nothing', async () => {
    const user = await start()
    const before = (await user.survey()).save()
    for (const [name, data] of [
      ['cut.geojson', STREETS.slice(0, 60)],
      ['empty.geojson', '{"type":"FeatureCollection","features":[]}'],
      ['long.geojson', JSON.stringify(line(...Array.from({ length: 40 }, (_, i) => [7 + (i % 2), 50])))],
      ['text.png', 'not a picture'],
      ['cut.plan', before.subarray(0, 99)],
      ['empty.survey', ''],
      ['<b>letter.docx', 'Dear planner'],
    ]) {
      await user.upload(fileOf(name, data))
      expect(await user.page.getByRole('alert').textContent()).toContain(`${String(name)} was not opened: `)
    }
    expect((await user.survey()).save()).toEqual(before)
    expect(await user.page.isDisabled('#undo')).toBe(true)
  })
})
