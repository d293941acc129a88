// Drive through a city of 2^24 cells a side. A worker lays out the chunks in view, and the rest are forgotten.
import { CellKind } from 'city-layout/grid'

/** @import { CityBuffers } from 'city-layout/grid' */

const CHUNK = 32 // cells
const CELL = 20 // pixels
/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowUp: [0, 1], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowLeft: [-1, 0] }

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'))
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'))
const status = /** @type {HTMLOutputElement} */ (document.querySelector('output'))
const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })

/** @type {Map<string, CityBuffers | null>} null while the worker has it */
const chunks = new Map()
const keyAt = (/** @type {number} */ x, /** @type {number} */ z) =>
  `${Math.floor(x / CHUNK)},${Math.floor(z / CHUNK)}`
const car = { x: 2 ** 23, z: 2 ** 23 }

/** @param {number} x @param {number} z */
function isRoad(x, z) {
  const chunk = chunks.get(keyAt(x, z))
  return chunk?.cells[(z % CHUNK) * CHUNK + (x % CHUNK)] === CellKind.road
}

/** Asks for the chunks within a chunk of the screen, and drops the others. */
function stream() {
  const reach = Math.ceil(Math.max(innerWidth, innerHeight) / 2 / CELL / CHUNK) + 1
  const unwanted = new Set(chunks.keys())
  for (let row = -reach; row <= reach; row++)
    for (let column = -reach; column <= reach; column++) {
      const x = car.x - (car.x % CHUNK) + column * CHUNK
      const z = car.z - (car.z % CHUNK) + row * CHUNK
      if (unwanted.delete(keyAt(x, z))) continue
      chunks.set(keyAt(x, z), null)
      worker.postMessage({ x, z, width: CHUNK, depth: CHUNK })
    }
  for (const key of unwanted) chunks.delete(key)
}

/**
 * Fills cells, with the car in the middle of the screen. A canvas keeps too few digits for the world's own numbers.
 * @param {string} colour @param {number} x @param {number} z @param {number} width @param {number} depth
 */
function fill(colour, x, z, width, depth) {
  const left = (canvas.width >> 1) + (x - car.x) * CELL
  const top = (canvas.height >> 1) - (z + depth - car.z) * CELL // north is up
  pen.fillStyle = colour
  pen.fillRect(left + 1, top + 1, width * CELL - 2, depth * CELL - 2)
}

function draw() {
  Object.assign(canvas, { width: innerWidth, height: innerHeight })
  pen.fillStyle = '#44474d'
  pen.fillRect(0, 0, canvas.width, canvas.height)
  const loaded = [...chunks.values()].filter((chunk) => chunk !== null)
  for (const { lots, yards } of loaded) {
    for (let i = 0; i < yards.count; i++)
      fill('#7ba865', yards.x[i], yards.z[i], yards.width[i], yards.depth[i])
    for (let i = 0; i < lots.count; i++) {
      // A lot on a seam comes with both chunks, so its colour comes from its place.
      const hue = 10 + ((lots.x[i] * 7 + lots.z[i] * 13) % 40)
      fill(`hsl(${hue} 45% ${lots.side[i] ? 78 : 66}%)`, lots.x[i], lots.z[i], lots.width[i], lots.depth[i])
    }
  }
  fill('#4dd8ff', car.x, car.z, 1, 1)
  status.value = `Arrow keys or taps drive. At ${car.x}, ${car.z}, with ${loaded.length} of ${chunks.size} chunks.`
}

worker.addEventListener('message', (/** @type {MessageEvent<CityBuffers>} */ { data: chunk }) => {
  const key = keyAt(chunk.window.x, chunk.window.z)
  if (!chunks.has(key)) return
  chunks.set(key, chunk)
  if (key === keyAt(car.x, car.z) && !isRoad(car.x, car.z))
    Object.assign(car, { x: chunk.roads.x[0], z: chunk.roads.z[0] })
  if (![...chunks.values()].includes(null)) draw()
})

/** @param {[number, number] | undefined} step */
function drive(step) {
  if (!step || !isRoad(car.x + step[0], car.z + step[1])) return
  car.x += step[0]
  car.z += step[1]
  stream()
  draw()
}

addEventListener('keydown', ({ key }) => drive(STEPS[key]))
canvas.addEventListener('pointerdown', ({ clientX, clientY }) => {
  const east = clientX - (innerWidth + CELL) / 2
  const north = (innerHeight - CELL) / 2 - clientY
  drive(Math.abs(east) > Math.abs(north) ? [Math.sign(east), 0] : [0, Math.sign(north)])
})
addEventListener('resize', () => {
  stream()
  draw()
})
stream()
