// Turns pointers, the wheel and keys on the map into camera moves.

export const ZOOM_STEP = 1.4
const ZOOM_PER_WHEEL_PIXEL = 1.002
const CELLS_WITH_SHIFT = 10

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }

/** @typedef {{ left: number, top: number }} ScreenPoint */

/**
 * @param {import('./camera.js').Camera} camera
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key is one of the map's
 */
function pressKey(camera, { key, shiftKey }) {
  const arrow = ARROWS[key]
  const cells = shiftKey ? CELLS_WITH_SHIFT : 1
  if (arrow)
    camera.moveTo(
      Math.floor(camera.x) + 0.5 + arrow[0] * cells,
      Math.floor(camera.z) + 0.5 + arrow[1] * cells,
    )
  else if (key === '+' || key === '=') camera.zoom(ZOOM_STEP)
  else if (key === '-') camera.zoom(1 / ZOOM_STEP)
  else if (key === '0') camera.reset()
  else return false
  return true
}

/**
 * @param {HTMLElement} map
 * @param {import('./camera.js').Camera} camera
 * @param {{ moved: () => void, pointed: (at: ScreenPoint | undefined) => void }} listeners
 */
export function listenToGestures(map, camera, { moved, pointed }) {
  /** @type {Map<number, ScreenPoint>} */
  const pressed = new Map()
  /** @type {(event: MouseEvent) => ScreenPoint} */
  const pointOf = ({ offsetX, offsetY }) => ({ left: offsetX, top: offsetY })
  const pointAtMiddle = () => pointed({ left: camera.screen.width / 2, top: camera.screen.height / 2 })

  map.addEventListener('pointerdown', (event) => {
    if (event.button) return
    map.setPointerCapture(event.pointerId)
    pressed.set(event.pointerId, pointOf(event))
    pointed(pointOf(event))
  })
  map.addEventListener('pointermove', (event) => {
    const from = pressed.get(event.pointerId)
    const to = pointOf(event)
    pointed(to)
    if (!from) return
    pressed.set(event.pointerId, to)
    const other = [...pressed.values()].find((point) => point !== to)
    if (other) {
      const gap = (/** @type {ScreenPoint} */ { left, top }) =>
        1 + Math.hypot(left - other.left, top - other.top)
      camera.zoom(gap(to) / gap(from), other.left, other.top)
    } else camera.drag(to.left - from.left, to.top - from.top)
    moved()
  })
  for (const type of /** @type {const} */ (['pointerup', 'pointercancel']))
    map.addEventListener(type, (event) => pressed.delete(event.pointerId))
  // A tap's details stay after the finger has lifted.
  map.addEventListener('pointerleave', (event) => event.pointerType === 'touch' || pointed(undefined))

  map.addEventListener('wheel', (event) => {
    event.preventDefault()
    camera.zoom(ZOOM_PER_WHEEL_PIXEL ** -event.deltaY, event.offsetX, event.offsetY)
    moved()
  })

  map.addEventListener('focus', () => map.matches(':focus-visible') && pointAtMiddle())
  map.addEventListener('blur', () => pointed(undefined))
  map.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !pressKey(camera, event)) return
    event.preventDefault()
    pointAtMiddle()
    moved()
  })
}
