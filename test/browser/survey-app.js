// Works the survey app as a user does, for its tests and its benchmark.
import { readFileSync } from 'node:fs'
import { Surveyor } from '../../js/index.js'

/** A desktop's layout in a quarter of the pixels, since WebGL may be drawn in software. */
export const VIEWPORT = { viewport: { width: 1000, height: 640 }, deviceScaleFactor: 0.5 }
export const SMALL_TOWN = 'survey.html?size=300'
export const M = 100

/** 600 m square about the origin: level in the west, and rising at 20% east of x = 100 m. */
export function rampTerrain() {
  const heights = new Float32Array(31 * 31).map((_, i) => 5 * M + 0.2 * Math.max(0, (i % 31) * 20 - 400) * M)
  return { columns: 31, rows: 31, cellSize: 20 * M, origin: [-300 * M, -300 * M], heights }
}

export const fileOf = (name, data) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(data),
})

/** Places are given in metres. */
export async function drive(page) {
  const user = {
    page,
    /** Waits until all that was asked for is done, saved and drawn. */
    idle: () =>
      page.waitForFunction(
        () =>
          !globalThis.app.isBusy() &&
          globalThis.app.stage.isIdle &&
          document.getElementById('storage').dataset.state !== 'saving',
        null,
        { polling: 20 },
      ),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key)
      await user.idle()
    },
    async button(name) {
      await page.getByRole('button', { name, exact: true }).click()
      await user.idle()
    },
    choose: (name) => page.getByRole('radio', { name, exact: true }).check(),
    pixelOf: ([x, z]) =>
      page.evaluate(
        (point) => {
          const [left, top] = globalThis.app.stage.rig.pixelOf(point)
          return [left, top + document.getElementById('map').getBoundingClientRect().top]
        },
        [x * M, z * M],
      ),
    async hover(place) {
      await page.mouse.move(...(await user.pixelOf(place)))
      await user.idle()
    },
    async click(...places) {
      for (const place of places) await page.mouse.click(...(await user.pixelOf(place)))
      await user.idle()
    },
    async drag(from, ...places) {
      await page.mouse.move(...(await user.pixelOf(from)))
      await page.mouse.down()
      for (const place of places) await page.mouse.move(...(await user.pixelOf(place)))
      await page.mouse.up()
      await user.idle()
    },
    async upload(...files) {
      await page.locator('#file').setInputFiles(files)
      await user.idle()
    },
    /** Opens a survey with these options. */
    load: (options) => user.upload(fileOf('Test.survey', new Surveyor(options).save())),
    async download(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()])
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) }
    },
    /** The survey as the worker has it, opened here. */
    async survey() {
      const bytes = await page.evaluate(async () =>
        (await globalThis.app.survey.exportFile('survey')).bytes(),
      )
      return Surveyor.open(new Uint8Array(bytes))
    },
    /** A list of facts on the page, by name. */
    facts: (id) =>
      page.$$eval(`#${id} div`, (rows) =>
        Object.fromEntries(rows.map((row) => [...row.children].map((cell) => cell.textContent))),
      ),
    /** Runs an action, and returns what each frame with new tiles rebuilt, and in what time. */
    async rebuilds(action) {
      const seen = await page.evaluateHandle(() => {
        const details = []
        globalThis.app.stage.addEventListener('rebuilt', ({ detail }) => details.push(detail))
        return details
      })
      await action()
      return seen.jsonValue()
    },
    /** Of a frame that draws no shadows again. */
    async drawCalls() {
      await page.evaluate(() => globalThis.app.stage.redraw())
      await user.idle()
      return page.evaluate(() => globalThis.app.stage.scene.renderer.info.render.calls)
    },
  }
  page.setDefaultTimeout(100_000)
  await user.idle()
  return user
}
