import { describe, expect, test } from 'vitest'
import { elevationAt } from '../../js/index.js'
import { M } from './survey-app.js'
import { cm, inkOn, STREET, useSurveyApp } from './use-survey-app.js'

const { onRamp } = useSurveyApp()

const RED = [0xd9, 0x2b, 0x1f]

describe('roads', () => {
  test('a loop of clicks, or of one stroke, makes a block with lots', async () => {
    const user = await onRamp('Road')
    await user.choose('Straight')
    await user.click([-201, 21], [-49, 19], [-51, 171], [-120, 220])
    await user.press('Control+z')
    await user.click([-199, 169])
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
