// The survey app's entry.

import { METRE } from './common/plane.js'
import { inTurn, isBusy, onNews, survey } from './link.js'
import { byId, onClick } from './ui/dom.js'
import { setUpFiles } from './ui/files.js'
import { setUpInstruments } from './ui/instruments.js'
import { complain, note, showProgress } from './ui/notices.js'
import { setUpPlans } from './ui/plans.js'
import { setUpToolbox } from './ui/toolbox.js'
import { Stage } from './view/stage.js'

/** The width of a generated town, in metres. */
const TOWN = { smallest: 300, usual: 1100, largest: 3000 }
const FIRST_SEED = 1
const SEEDS = 1e6

const query = new URLSearchParams(location.search)
const across =
  METRE * Math.max(TOWN.smallest, Math.min(Number(query.get('size')) || TOWN.usual, TOWN.largest))
const seed = Math.abs(Number(query.get('seed')) | 0) || FIRST_SEED

const stage = new Stage(byId('map'))
onNews('update', (update) => stage.apply(update))
onNews('progress', showProgress)
onNews('problem', complain)
setUpInstruments(stage)
setUpToolbox(stage)
setUpPlans()
setUpFiles()
for (const form of document.forms)
  if (form.method !== 'dialog') form.addEventListener('submit', (event) => event.preventDefault())

if (!stage.scene.renderer)
  complain(
    'This browser has no WebGL 2, so there is no 3D view. You can still draw in survey mode, save and export.',
  )

byId('town').addEventListener('webglcontextlost', () =>
  complain(
    'The browser has stopped the 3D view. Your work is kept: reload the page if it does not come back.',
  ),
)

onClick('another', () =>
  inTurn(async () => {
    const left = byId('name').textContent
    await survey.generate(Math.ceil(Math.random() * SEEDS), across)
    note(`Undo brings ${left} back.`)
  }),
)
inTurn(() => survey.start(seed, across))

// For the browser's console, the tests and the benchmark.
Object.assign(globalThis, { app: { stage, survey, isBusy } })
