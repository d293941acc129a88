// Sorts pointer and key input on the map into camera moves, and presses for the tool in hand.

import { byId } from '../ui/dom.js'

/** @import { Tool } from '../tools/tool.js' */
/** @import { Pixel } from './rig.js' */
/** @import { Stage } from './stage.js' */

/** A press that moves no more pixels than this is a click. */
const CLICK_SLOP = 5
const KEY_PIXELS = 40
export const ZOOM_STEP = 1.5
/** @type {Record<string, Pixel>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }
/** @type {Record<string, number>} */
const ZOOM_KEYS = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP }

/** @type {(a: Pixel, b: Pixel) => number} */
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1])

/**
 * @param {Stage} stage
 * @param {() => Tool} toolInHand
 */
export function followGestures(stage, toolInHand) {
  const map = byId('map')
  const { rig } = stage
  /** @type {Map<number, Pixel>} The pointers that are down. */
  const pointers = new Map()
  /** @type {{ start: Pixel, moved: boolean, clicks: boolean, turns: boolean, drag?: import('../tools/tool.js').Drag } | undefined} */
  let press

  /** @type {(event: MouseEvent) => Pixel} */
  function pixelOf({ clientX, clientY }) {
    const { left, top } = map.getBoundingClientRect()
    return [clientX - left, clientY - top]
  }

  /** @type {(from: Pixel, to: Pixel, other: Pixel) => void} One of two fingers has moved. */
  function pinch(from, to, other) {
    rig.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2)
    rig.zoom(gap(to, other) / gap(from, other) || 1, [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2])
  }

  map.addEventListener('pointerdown', (event) => {
    const pixel = pixelOf(event)
    // A field that is being typed in must commit before a tap can change what it applies to.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur()
    map.setPointerCapture(event.pointerId)
    pointers.set(event.pointerId, pixel)
    press?.drag?.end(false)
    const clicks = event.button === 0 && pointers.size === 1 && !rig.isEasing
    const drag = clicks ? toolInHand().press?.(pixel, event) : undefined
    press = { start: pixel, moved: false, clicks, turns: clicks && !rig.isSurvey && !event.shiftKey, drag }
  })

  map.addEventListener('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), pixelOf(event)]
    if (!from || !press) return rig.isEasing || toolInHand().hover?.(to)
    if (!(press.moved ||= gap(press.start, to) > CLICK_SLOP)) return
    pointers.set(event.pointerId, to)
    if (press.drag) {
      const { drag } = press
      const passed = event.getCoalescedEvents?.() ?? []
      return (passed.length ? passed : [event]).forEach((each) => drag.move(pixelOf(each)))
    }
    const other = [...pointers.values()].find((pixel) => pixel !== to)
    if (other) pinch(from, to, other)
    else rig[press.turns ? 'turn' : 'pan'](to[0] - from[0], to[1] - from[1])
    stage.redraw()
  })

  /** @param {PointerEvent} event */
  function release(event) {
    pointers.delete(event.pointerId)
    const isLifted = event.type === 'pointerup'
    press?.drag?.end(isLifted && press.moved)
    if (isLifted && press?.clicks && !press.moved) toolInHand().click?.(press.start, event)
    if (!pointers.size) press = undefined
  }
  map.addEventListener('pointerup', release)
  map.addEventListener('pointercancel', release)
  map.addEventListener('pointerleave', () => toolInHand().hover?.(undefined))
  map.addEventListener('contextmenu', (event) => event.preventDefault())

  map.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault()
      const pixels = event.deltaY * (event.deltaMode ? KEY_PIXELS : 1)
      rig.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)), pixelOf(event))
      stage.redraw()
    },
    { passive: false },
  )

  // The keyboard's pointer is the cross in the middle of the map.
  map.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || rig.isEasing) return
    const { key, shiftKey } = event
    /** @type {Pixel} */
    const middle = [rig.width / 2, rig.height / 2]
    const tool = toolInHand()
    if (key in ARROWS) {
      const [right, down] = ARROWS[key].map((way) => way * KEY_PIXELS)
      if (!shiftKey) rig.pan(right, down)
      else if (!rig.isSurvey) rig.turn(right, down)
      else if (!tool.nudge?.([-ARROWS[key][0], ARROWS[key][1]])) rig.pan(right / 8, down / 8)
    } else if (key in ZOOM_KEYS) rig.zoom(ZOOM_KEYS[key])
    else if (key === ' ') tool.click?.(middle, event)
    else return
    event.preventDefault()
    map.classList.add('keyed')
    tool.hover?.(middle)
    stage.redraw()
  })
  map.addEventListener('pointermove', () => map.classList.remove('keyed'))
}
