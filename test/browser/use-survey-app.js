// Opens the survey app for a Vitest file.
import { useDemo } from './site.js'
import { drive, M, rampTerrain, SMALL_TOWN, VIEWPORT } from './survey-app.js'

export const cm = (...places) => places.map(([x, z]) => [x * M, z * M])
export const STREET = { id: 'street', points: cm([-150, 0], [50, 0]) }

/** The share of a 2D layer's pixels that are near a colour, or with none given that are drawn on at all. */
export const inkOn = (page, id, colour) =>
  page.locator(id).evaluate((canvas, wanted) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    let count = 0
    for (let i = 0; i < data.length; i += 4)
      if (data[i + 3] && (wanted ?? []).every((channel, c) => Math.abs(data[i + c] - channel) < 8)) count++
    return (4 * count) / data.length
  }, colour)

export function useSurveyApp() {
  const open = useDemo()
  const start = async (options) => drive(await open(SMALL_TOWN, { ...VIEWPORT, ...options }))

  /** The app with a tool in hand, over the ramp. */
  async function onRamp(tool, sketches = [], options = {}) {
    const user = await start(options)
    await user.load({ terrain: rampTerrain(), sketches })
    await user.button(tool)
    if (tool === 'Parcels') await user.button('Survey')
    await user.button('Show the whole town')
    return user
  }

  return { open, start, onRamp }
}
