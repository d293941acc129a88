// The controls and read-outs around the map: zoom, compass, scale, the slope legend, totals and the save state.

import { css, SLOPE_BANDS } from '../common/palette.js'
import { onNews } from '../link.js'
import { ZOOM_STEP } from '../view/gestures.js'
import { byId, make, onClick, showFacts, swatch } from './dom.js'
import { count, length, money, percent } from './format.js'

/** @import { Totals } from '../common/messages.js' */
/** @import { Stage } from '../view/stage.js' */

const LONGEST_SCALE_PIXELS = 120
const STORAGE_STATES = { saving: 'Saving…', saved: 'Saved', unsaved: 'Not saved' }

/** @param {Stage} stage */
function setUpView(stage) {
  const { rig } = stage
  /** @param {number} factor */
  function zoom(factor) {
    rig.zoom(factor)
    stage.redraw()
  }
  onClick('zoom-in', () => zoom(ZOOM_STEP))
  onClick('zoom-out', () => zoom(1 / ZOOM_STEP))
  onClick('recentre', () => stage.recentre())
  stage.addEventListener('frame', () => {
    byId('app').classList.toggle('landed', rig.progress === 1)
    byId('needle').style.rotate = `${rig.pose.yaw}rad`
    const longest = LONGEST_SCALE_PIXELS * rig.pixelSize
    const power = 10 ** Math.floor(Math.log10(longest))
    const shown = power * ([5, 2].find((step) => step * power <= longest) ?? 1)
    byId('scale').textContent = length(shown)
    byId('scale').style.width = `${shown / rig.pixelSize}px`
  })
}

/** @param {Stage} stage */
function setUpSlope(stage) {
  byId('legend').append(
    ...SLOPE_BANDS.map(({ upTo, colour, allows }, i) => {
      const range = upTo < Infinity ? `to ${percent(upTo)}` : `over ${percent(SLOPE_BANDS[i - 1].upTo)}`
      return make('li', {}, swatch(css(colour)), allows, make('span', {}, range))
    }),
  )
  const toggle = byId('slope', HTMLInputElement)
  toggle.addEventListener('change', () => {
    stage.showsSlope = toggle.checked
    byId('legend').hidden = !toggle.checked
    stage.redraw()
  })
}

/** @type {(totals: Totals, stage: Stage) => void} */
function showTotals({ blocks, parcels, violations }, { chart }) {
  const grades = [...chart.roads.values()].map(({ grade }) => grade)
  const facts = {
    Lots: count(parcels),
    Blocks: count(blocks),
    Roads: length(grades.reduce((sum, grade) => sum + grade.length, 0)),
    Cost: money(grades.reduce((sum, { cost }) => sum + cost, 0)),
    'Too steep': count(grades.filter(({ violation }) => violation).length),
  }
  showFacts('totals', facts)
  const { 'Too steep': steep, ...rest } = facts
  showFacts('plat-facts', {
    ...rest,
    'Roads too steep': steep,
    'Lots in violation': count(violations),
  })
}

/** @param {Stage} stage */
export function setUpInstruments(stage) {
  setUpView(stage)
  setUpSlope(stage)
  onNews('totals', (totals) => showTotals(totals, stage))
  onNews('update', ({ opened }) => opened && (byId('name').textContent = opened.name))

  const storage = byId('storage')
  onNews('storage', (state) => {
    storage.dataset.state = state
    storage.textContent = STORAGE_STATES[state]
  })
  addEventListener('beforeunload', (event) => {
    if (storage.dataset.state !== 'saved' && !byId('undo').hasAttribute('disabled')) event.preventDefault()
  })

  for (const slider of document.querySelectorAll('input')) {
    const output = slider.labels?.[0]?.querySelector('b')
    const show = () => output && (output.textContent = slider.value + slider.dataset.unit)
    slider.addEventListener('input', show)
    show()
  }
}
