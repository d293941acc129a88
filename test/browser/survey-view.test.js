import { describe, expect, test } from 'vitest'
import { M } from './survey-app.js'
import { cm, inkOn, STREET, useSurveyApp } from './use-survey-app.js'

const { start, onRamp } = useSurveyApp()

const cameraOf = (page) =>
  page.evaluate(() => {
    const { camera, progress } = globalThis.app.stage.rig
    return { type: camera.type, progress, matrix: camera.matrixWorld.toArray() }
  })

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
