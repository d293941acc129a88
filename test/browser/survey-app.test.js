import { encode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { elevationAt, loadPlan, Surveyor } from '../../js/index.js'
import { useDemo } from './site.js'
import { drive, fileOf, M, rampTerrain, SMALL_TOWN, VIEWPORT } from './survey-app.js'

const open = useDemo()
const start = async (options) => drive(await open(SMALL_TOWN, { ...VIEWPORT, ...options }))

const cm = (...places) => places.map(([x, z]) => [x * M, z * M])
const STREET = { id: 'street', points: cm([-150, 0], [50, 0]) }

/** The app with a tool in hand, over the ramp. */
async function onRamp(tool, sketches = [], options = {}) {
  const user = await start(options)
  await user.load({ terrain: rampTerrain(), sketches })
  await user.button(tool)
  if (tool === 'Parcels') await user.button('Survey')
  await user.button('Show the whole town')
  return user
}

const cameraOf = (page) =>
  page.evaluate(() => {
    const { camera, progress } = globalThis.app.stage.rig
    return { type: camera.type, progress, matrix: camera.matrixWorld.toArray() }
  })

/** The share of a 2D layer's pixels that are near a colour, or with none given that are drawn on at all. */
const inkOn = (page, id, colour) =>
  page.locator(id).evaluate((canvas, wanted) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    let count = 0
    for (let i = 0; i < data.length; i += 4)
      if (data[i + 3] && (wanted ?? []).every((channel, c) => Math.abs(data[i + c] - channel) < 8)) count++
    return (4 * count) / data.length
  }, colour)
const RED = [0xd9, 0x2b, 0x1f]

describe('the town', () => {
  test('opens zoned and on hills; another city replaces it, and undo or a plan brings it back', async () => {
    const user = await start()
    const first = await user.survey()
    expect(new Set(first.plat.parcels.map(({ zone }) => zone)).size).toBeGreaterThan(2)
    expect(Math.max(...first.terrain.heights)).toBeGreaterThan(20 * M)
    expect((await user.facts('totals')).Lots).toBe(String(first.plat.parcels.length))
    await user.button('Plans')
    await user.page.getByLabel('Plan name').fill('First')
    await user.press('Enter', 'Escape')
    await user.button('another city')
    const second = await user.survey()
    expect(second.roads).not.toEqual(first.roads)
    await user.button('Undo')
    expect((await user.survey()).roads).toEqual(first.roads)
    await user.button('Redo')
    expect((await user.survey()).roads).toEqual(second.roads)
    await user.button('Plans')
    await user.button('Restore First')
    expect((await user.survey()).plat).toEqual(first.plat)
  })

  test('eases to a plan in 500 ms and back to its pose, also when toggled halfway', async () => {
    const user = await start()
    const { page } = user
    const first = await cameraOf(page)
    await user.drag([0, 0], [60, 40])
    const orbit = await cameraOf(page)
    expect(orbit.matrix).not.toEqual(first.matrix)
    expect(await inkOn(page, '#chart')).toBe(0)

    await user.button('Survey')
    const plan = await cameraOf(page)
    expect(plan.type).toBe('OrthographicCamera')
    const eastUpBack = [1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0]
    expect(plan.matrix.slice(0, 12)).toEqual(eastUpBack.map((part) => expect.closeTo(part, 9)))
    expect(await inkOn(page, '#chart')).toBeGreaterThan(0.05)
    const clip = { x: 200, y: 150, width: 200, height: 200 }
    const plain = await page.screenshot({ clip, animations: 'disabled' })
    await page.getByRole('checkbox', { name: 'Slope' }).check()
    await user.idle()
    expect(await page.screenshot({ clip })).not.toEqual(plain)
    expect(await page.getByRole('list', { name: 'Slope legend' }).innerText()).toMatch(/6%.*8%.*12%/s)
    await user.drag([0, 0], [50, 50])
    await user.button('Play')
    expect(await cameraOf(page)).toEqual(orbit)
    expect(await inkOn(page, '#chart')).toBe(0)

    await page.clock.install()
    await page.clock.pauseAt(Date.now() + 600_000)
    const after = async (ms) => {
      await page.clock.fastForward(ms)
      return cameraOf(page)
    }
    await page.keyboard.press('s')
    const halfway = await after(250)
    expect(halfway).toMatchObject({ type: 'PerspectiveCamera', progress: expect.closeTo(0.5) })
    await page.keyboard.press('s')
    expect((await after(125)).progress).toBeCloseTo(0.25)
    expect(await after(126)).toEqual(orbit)
    await page.keyboard.press('s')
    expect((await after(480)).type).toBe('PerspectiveCamera')
    expect((await after(21)).type).toBe('OrthographicCamera')
  })

  test('labels every control, and Tab reaches them', async () => {
    const user = await onRamp('Parcels', [STREET])
    const { page } = user
    await user.click([-50, 20])
    for (const key of '654321') {
      await user.press(key)
      const unnamed = /- (button|radio|checkbox|slider|spinbutton|textbox|application)(?! ")/
      expect(await page.locator('main').ariaSnapshot()).not.toMatch(unnamed)
    }
    const reached = []
    await page.focus('#play')
    for (let i = 0; i < 20; i++) {
      reached.push(await page.evaluate(() => document.activeElement.id))
      await page.keyboard.press('Tab')
    }
    const controls = await page
      .locator('main button:visible:enabled, #map, #slope')
      .evaluateAll((all) => all.map(({ id }) => id))
    expect(reached).toEqual(expect.arrayContaining(controls))
  })
})

describe('roads', () => {
  test('a loop of clicks, or of one stroke, makes a block with lots', async () => {
    const user = await onRamp('Road')
    await user.choose('Straight')
    await user.click([-201, 21], [-49, 19], [-51, 171], [-199, 169])
    expect((await user.facts('road-facts')).Length).toBe('450 m')
    await user.click([-200, 20])
    expect(await user.facts('totals')).toMatchObject({ Blocks: '1', Roads: '600 m', 'Too steep': '0' })
    const { roads, plat } = await user.survey()
    expect(roads[0].points).toEqual(cm([-200, 20], [-50, 20], [-50, 170], [-200, 170], [-200, 20]))
    expect(plat.parcels.filter(({ blockId }) => blockId).length).toBeGreaterThan(10)

    await user.choose('Curved')
    const circle = Array.from({ length: 25 }, (_, i) => (i * Math.PI) / 12)
    await user.drag(...circle.map((angle) => [-100 + 80 * Math.cos(angle), -150 + 80 * Math.sin(angle)]))
    expect((await user.facts('totals')).Blocks).toBe('2')
    expect((await user.survey()).roads[1].bulges.some((bulge) => bulge > 0.1)).toBe(true)
  })

  test('a steep road is flagged while it is drawn, and after', async () => {
    const user = await onRamp('Road')
    const { page } = user
    await user.choose('Arterial')
    await user.click([-100, -50])
    await user.hover([50, -50])
    expect(await user.facts('road-facts')).toEqual({ Length: '150 m', Grade: '0%', Cost: '$37.5K' })
    expect(await page.textContent('#road-warning')).toBe('')
    expect(await inkOn(page, '#chart', RED)).toBe(0)
    await user.hover([200, -50])
    expect((await user.facts('road-facts')).Grade).toBe('20%')
    expect(await page.textContent('#road-warning')).toBe('Too steep: the limit is 8%')
    await user.click([200, -50])
    await user.press('Enter')
    expect((await user.facts('totals'))['Too steep']).toBe('1')
    expect(await inkOn(page, '#chart', RED)).toBeGreaterThan(0)
  })

  test('snap to a road, a contour and the grid, within the tolerance', async () => {
    const user = await onRamp('Road', [STREET])
    const snappedAt = async (place) => {
      await user.hover(place)
      return user.page.textContent('#snapped')
    }
    await user.button('Zoom out')
    await user.button('Zoom out')
    expect(await snappedAt([-73, 3])).toBe('On a road')
    expect(await snappedAt([124, 51])).toBe('On the 10 m contour')
    expect(await snappedAt([-72, 52])).toBe('On the grid')
    await user.page.getByRole('slider', { name: 'Snap tolerance' }).press('Home')
    expect(await snappedAt([-73, 3])).toBe('Free')
  })

  test('are moved in one step, reshaped, reclassed and deleted', async () => {
    const user = await onRamp('Move', [STREET])
    const street = async () => (await user.survey()).roads[0]
    await user.drag([-60, 0], [-60, 20], [-50, 30])
    expect((await street()).points).toEqual(cm([-140, 30], [60, 30]))
    await user.press('Control+z')
    expect((await street()).points).toEqual(STREET.points)
    await user.drag([-150, 0], [-150, -40])
    expect((await street()).points).toEqual(cm([-150, -40], [50, 0]))
    await user.choose('Freeway')
    await user.idle()
    expect(await user.facts('totals')).toMatchObject({ Lots: '0', Roads: '204 m' })
    await user.press('Delete')
    expect(await street()).toBeUndefined()
  })

  test('can be drawn by keyboard alone, and by touch, while a pinch only zooms', async () => {
    const user = await onRamp('Road', [], { hasTouch: true })
    await user.page.focus('#map')
    await user.press('Space', 'ArrowLeft', 'ArrowLeft', 'Space', 'Enter')
    expect((await user.survey()).roads).toHaveLength(1)
    for (const x of [-200, 0]) await user.page.touchscreen.tap(...(await user.pixelOf([x, 100])))
    await user.button('Finish')
    expect((await user.survey()).roads[1].points).toEqual(cm([-200, 100], [0, 100]))

    const span = () => user.page.evaluate(() => globalThis.app.stage.rig.plan.span)
    const before = await span()
    const devtools = await user.page.context().newCDPSession(user.page)
    for (const [type, xs] of [
      ['touchStart', [350, 450]],
      ['touchMove', [300, 500]],
      ['touchEnd', []],
    ])
      await devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: 300, id })),
      })
    await user.idle()
    expect(await span()).toBeLessThan(0.6 * before)
    expect((await user.survey()).roads).toHaveLength(2)
  })
})

describe('ground, zones and lots', () => {
  test('a brush stroke is one step, undone and redone by each shortcut and button', async () => {
    const user = await onRamp('Terrain')
    const shown = () => user.page.evaluate(() => [...globalThis.app.stage.terrain.heights])
    const before = await shown()
    await user.drag([-150, 0], [-100, 0], [-50, 0])
    const { terrain } = await user.survey()
    const after = [...terrain.heights]
    expect(elevationAt(terrain, [-100 * M, 0])).toBeGreaterThan(7 * M)
    expect(elevationAt(terrain, [-100 * M, 200 * M])).toBe(5 * M)
    for (const [undo, redo] of [
      [() => user.press('Control+z'), () => user.press('Control+y')],
      [() => user.press('Meta+z'), () => user.press('Meta+Shift+Z')],
      [() => user.button('Undo'), () => user.button('Redo')],
    ]) {
      await undo()
      expect(await shown()).toEqual(before)
      await redo()
      expect(await shown()).toEqual(after)
    }
  })

  test('a zone is drawn, and erased', async () => {
    const user = await onRamp('Zoning', [STREET])
    const zoneAt = async (z) => (await user.survey()).parcelAt([-50 * M, z * M]).zone
    await user.choose('Terrace')
    await user.drag([-140, 2], [40, 60])
    expect([await zoneAt(15), await zoneAt(-15)]).toEqual(['terrace', undefined])
    await user.choose('Erase')
    await user.click([-50, 30])
    expect(await zoneAt(15)).toBeUndefined()
  })

  test('rules are edited on one lot and pasted on many, and nothing else changes', async () => {
    const user = await onRamp('Parcels', [STREET])
    const { page } = user
    const before = await user.survey()
    const type = async (name, value) => {
      await page.getByRole('spinbutton', { name }).fill(value)
      await user.press('Tab')
    }
    await user.click([-53, 20])
    await type('Front', '4')
    await type('Coverage', '30')
    await type('Most floors', '7')
    expect(await page.textContent('#violations')).toBe('')
    await type('At least', '50')
    expect(await page.textContent('#violations')).toMatch(/stall/)
    await user.button('Copy rules')
    await user.drag([-120, -10], [20, -25])
    const count = Number((await user.facts('parcel-facts')).Lots)
    expect(count).toBeGreaterThan(6)
    await user.press('Control+v')

    const rules = { setbacks: { front: 400 }, maxLotCoverage: 0.3, maxFloors: 7, parkingMinimum: 50 }
    const edited = (survey) => survey.plat.parcels.filter((parcel) => parcel.rules.maxFloors === 7)
    const after = await user.survey()
    expect(edited(after)).toMatchObject(Array(count + 1).fill({ rules }))
    const layoutOf = ({ roads, zones, plat }) => [
      roads,
      zones,
      plat.parcels.map(({ basePolygon }) => basePolygon),
    ]
    expect(layoutOf(after)).toEqual(layoutOf(before))
    await user.press('Control+z')
    expect(edited(await user.survey())).toHaveLength(1)

    await user.button('Play')
    await user.press('Escape')
    const calls = await user.drawCalls()
    await user.click([-53, -10])
    expect((await user.facts('parcel-facts')).Lots).toBe('1')
    expect(await user.drawCalls()).toBe(calls + 1)
  })
})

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

  test('an outline in plain metres gets streets, around its water and through its park', async () => {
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
    expect(plat.obstacles).toHaveLength(1)
    expect(plat.parcels.some(({ zone }) => zone === 'park')).toBe(true)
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

describe('tiles', () => {
  /** Eight streets each way over 1.4 km, on level ground. */
  const gridTown = (lotWidth) => ({
    lotWidth,
    terrain: {
      columns: 17,
      rows: 17,
      cellSize: 100 * M,
      origin: [-800 * M, -800 * M],
      heights: new Float32Array(17 * 17),
    },
    sketches: Array.from({ length: 8 }, (_, i) => 200 * i - 700).flatMap((at) => [
      { points: cm([at, -700], [at, 700]) },
      { points: cm([-700, at], [700, at]) },
    ]),
  })

  test('an edit rebuilds those near it, and more lots take no more draw calls', async () => {
    const user = await start()
    await user.press('2')
    const [{ keys: all }] = await user.rebuilds(() => user.load(gridTown(80 * M)))
    expect(all).toHaveLength(64)
    const few = { lots: (await user.survey()).plat.parcels.length, calls: await user.drawCalls() }
    await user.load(gridTown(20 * M))
    expect((await user.survey()).plat.parcels.length).toBeGreaterThan(3 * few.lots)
    expect(await user.drawCalls()).toBe(few.calls)
    expect(few.calls).toBeLessThanOrEqual(3 * all.length + 1)

    const rebuilt = await user.rebuilds(() => user.drag([300, 400], [500, 400]))
    const keys = new Set(rebuilt.flatMap((frame) => frame.keys))
    expect(keys).toContain('1,1')
    for (const key of keys) expect(key).toMatch(/^[12],[12]$/)
  })

  test('hold after edits just what a full rebuild gives', async () => {
    const user = await start()
    const { page } = user
    await user.press('2')
    await user.drag([-120, 110], [0, 30], [120, 60])
    await user.press('4')
    await user.drag([-60, -30], [20, -60])
    await user.press('5')
    await user.drag([-100, 0], [0, 120])
    await user.press('3')
    await user.drag([0, 30], [20, 60])
    const checksums = () =>
      page.evaluate(() => {
        const sum = ({ geometry }) => geometry.attributes.position.array.reduce((total, at) => total + at, 0)
        const { tiles } = globalThis.app.stage.scene
        return Object.fromEntries(
          [...tiles]
            .filter(([, meshes]) => meshes.length)
            .map(([key, meshes]) => [key, meshes.map((mesh) => Math.round(sum(mesh)))]),
        )
      })
    const edited = await checksums()
    await page.reload()
    await user.idle()
    expect(await checksums()).toEqual(edited)
  })
})
