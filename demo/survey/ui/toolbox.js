// The mode, the tool in hand, and the shortcuts.

import { inTurn, onNews, survey } from '../link.js'
import { moveTool } from '../tools/move.js'
import { parcelsTool } from '../tools/parcels.js'
import { roadTool } from '../tools/road.js'
import { terrainTool } from '../tools/terrain.js'
import { zoneTool } from '../tools/zone.js'
import { followGestures } from '../view/gestures.js'
import { byId, enable, onClick } from './dom.js'

/** @import { Tool } from '../tools/tool.js' */

/** @param {KeyboardEvent} event */
function shortcutOf({ key, ctrlKey, metaKey, shiftKey }) {
  const name = key.length === 1 ? key.toLowerCase() : key
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? 'Shift+' : ''}${name}` : name
}

/**
 * Whether a key belongs elsewhere: to an open dialog or menu, a field's own editing, or a button's Enter.
 * @param {KeyboardEvent} event
 * @param {string} shortcut
 */
function isTaken({ target, altKey }, shortcut) {
  if (altKey || !(target instanceof Element) || document.querySelector('dialog[open], :popover-open'))
    return true
  if (target.matches('[type=number]')) return !/^Ctrl\+(Shift\+)?[zy]$/.test(shortcut)
  return shortcut === 'Enter' && target.matches('button, a')
}

/** @param {import('../view/stage.js').Stage} stage */
export function setUpToolbox(stage) {
  for (const place of document.querySelectorAll('.road-kind'))
    place.append(byId('road-kind', HTMLTemplateElement).content.cloneNode(true))

  /** @type {Record<string, Tool>} Each has a button `tool-…` and a panel `…-panel`. */
  const tools = {
    look: { worksInPlay: true },
    road: roadTool(stage),
    move: moveTool(stage),
    terrain: terrainTool(stage),
    zone: zoneTool(stage),
    parcels: parcelsTool(stage),
  }
  let inHand = 'look'

  /** @type {(name: string, isSurvey: boolean) => void} */
  function choose(name, isSurvey) {
    if (name !== inHand) {
      tools[inHand].hover?.(undefined)
      tools[inHand].reset?.()
    }
    inHand = name
    if (isSurvey === stage.rig.isSurvey) stage.redrawMarks()
    else {
      stage.rig.setSurvey(isSurvey)
      stage.redraw()
    }
    Object.assign(byId('app').dataset, { mode: isSurvey ? 'survey' : 'play', tool: name })
    byId('play').ariaPressed = String(!isSurvey)
    byId('survey').ariaPressed = String(isSurvey)
    byId('snap-panel').hidden = name !== 'road' && name !== 'move'
    for (const other of Object.keys(tools)) {
      byId(`tool-${other}`).ariaPressed = String(other === name)
      byId(`${other}-panel`).hidden = other !== name
    }
  }

  /** @param {boolean} isSurvey */
  const setMode = (isSurvey) => choose(isSurvey || tools[inHand].worksInPlay ? inHand : 'look', isSurvey)

  const undo = () => inTurn(() => tools[inHand].takeBack?.() || survey.travel('undo'))
  const redo = () => inTurn(() => survey.travel('redo'))

  /** @type {Record<string, () => void>} */
  const shortcuts = {
    'Ctrl+z': undo,
    'Ctrl+y': redo,
    'Ctrl+Shift+z': redo,
    s: () => setMode(!stage.rig.isSurvey),
  }
  Object.entries(tools).forEach(([name, tool], i) => {
    shortcuts[i + 1] = () => choose(name, stage.rig.isSurvey || !tool.worksInPlay)
    onClick(`tool-${name}`, shortcuts[i + 1])
  })
  addEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event)
    const action = tools[inHand].keys?.[shortcut] ?? shortcuts[shortcut]
    if (!action || isTaken(event, shortcut)) return
    event.preventDefault()
    action()
  })

  onClick('play', () => setMode(false))
  onClick('survey', () => setMode(true))
  onClick('undo', undo)
  onClick('redo', redo)
  onNews('update', ({ opened, canUndo, canRedo }) => {
    enable('undo', canUndo)
    enable('redo', canRedo)
    if (opened) tools[inHand].reset?.()
    for (const tool of Object.values(tools)) tool.refresh?.()
  })
  stage.drawMarks = (pen) => tools[inHand].draw?.(pen)
  followGestures(stage, () => tools[inHand])
  // Without WebGL the linework of survey mode is all that can be drawn.
  choose('look', !stage.scene.renderer)
}
