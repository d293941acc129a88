// The grid city page. It only ever lays out the window that is on screen, so any size of city costs the same.
import { cityLayout } from 'city-layout/grid'
import { toSVG } from 'city-layout/io/svg'
import { download } from '../download.js'
import { Camera } from './camera.js'
import { describeCell, describeCity } from './describe.js'
import { listenToGestures, ZOOM_STEP } from './gestures.js'
import { advanceSeed, field, fillForm, form, formQuery, readOptions } from './settings.js'

/** A download of a larger city holds only the part on screen. */
const MOST_CELLS_DOWNLOADED = 512 * 512

/** Browsers refuse to rewrite the URL on every frame of a drag. */
const URL_DELAY_MS = 250

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id))
const camera = new Camera()

/** @type {import('city-layout').CityOptions | undefined} The last that were valid. */
let options
/** @type {{ key: string, city: import('city-layout').City } | undefined} */
let drawn
/** @type {import('./gestures.js').ScreenPoint | undefined} */
let pointer
/** Until the view is moved, it keeps fitting the city. */
let viewMoved = false
let frameRequest = 0
let urlTimer = 0

function drawCity() {
  if (!options) return
  const request = { ...options, window: camera.window }
  const key = JSON.stringify(request)
  if (key !== drawn?.key) {
    drawn = { key, city: cityLayout(request) }
    element('drawing').innerHTML = toSVG(drawn.city)
    element('summary').textContent = describeCity(drawn.city)
  }
  Object.assign(element('drawing').style, camera.styleOver(drawn.city.window ?? request.window))
}

function drawDetails() {
  const ground = pointer && camera.groundAt(pointer.left, pointer.top)
  const found = drawn && ground && describeCell(drawn.city, Math.floor(ground.x), Math.floor(ground.z))
  const text = found?.text ?? ''
  // Screen readers announce every write, changed or not.
  if (element('details').textContent !== text) element('details').textContent = text
  element('highlight').hidden = !found
  if (found) Object.assign(element('highlight').style, camera.styleOver(found.rect))
}

function drawSoon() {
  cancelAnimationFrame(frameRequest)
  frameRequest = requestAnimationFrame(() => {
    drawCity()
    drawDetails()
  })
}

function saveURL() {
  const query = formQuery()
  if (viewMoved) query.set('view', [camera.x, camera.z, camera.scale].map((n) => +n.toFixed(2)).join('_'))
  history.replaceState(null, '', query.size ? `?${query}` : location.pathname)
}

function changed() {
  drawSoon()
  clearTimeout(urlTimer)
  urlTimer = window.setTimeout(saveURL, URL_DELAY_MS)
}

function moved(byHand = true) {
  viewMoved = byHand
  if (!byHand) camera.reset()
  changed()
}

/** Takes up the form's options, or says what is wrong with them and keeps the last city. */
function applyForm() {
  field('width').disabled = field('depth').disabled = field('endless').checked
  const wanted = readOptions()
  try {
    cityLayout({ ...wanted, window: { x: 0, z: 0, width: 0, depth: 0 } })
  } catch (error) {
    element('error').textContent = /** @type {Error} */ (error).message
    element('error').hidden = false
    return
  }
  element('error').hidden = true
  const sameGrid = wanted.width === options?.width && wanted.depth === options?.depth
  options = camera.grid = wanted
  moved(viewMoved && sameGrid)
}

function measureMap() {
  const { clientWidth, clientHeight } = element('map')
  camera.screen = { width: clientWidth || 1, height: clientHeight || 1 }
  camera.moveTo(camera.x, camera.z)
  if (!viewMoved) camera.reset()
  drawSoon()
}

function downloadSVG() {
  if (!options) return
  const whole = options.width * options.depth <= MOST_CELLS_DOWNLOADED
  const city = cityLayout({ ...options, window: whole ? undefined : camera.window })
  download(`city-${options.seed}.svg`, toSVG(city), 'image/svg+xml')
}

function anotherCity() {
  advanceSeed()
  applyForm()
}

/** @param {number} factor */
function zoom(factor) {
  camera.zoom(factor)
  moved()
}

const query = new URLSearchParams(location.search)
fillForm(query)
measureMap()
applyForm()
const [x, z, scale] = query.get('view')?.split('_').map(Number) ?? []
if (Number.isFinite(x + z + scale)) {
  camera.moveTo(x, z, scale)
  moved()
}

new ResizeObserver(measureMap).observe(element('map'))
form.addEventListener('input', applyForm)
element('another').addEventListener('click', anotherCity)
element('download').addEventListener('click', downloadSVG)
element('zoom-in').addEventListener('click', () => zoom(ZOOM_STEP))
element('zoom-out').addEventListener('click', () => zoom(1 / ZOOM_STEP))
element('recentre').addEventListener('click', () => moved(false))
listenToGestures(element('map'), camera, {
  moved,
  pointed(at) {
    pointer = at
    drawSoon()
  },
})
