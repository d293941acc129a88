// The dialog of named plans.

import { download } from '../../download.js'
import { inTurn, survey } from '../link.js'
import { byId, field, make, onClick } from './dom.js'
import { note } from './notices.js'

const dialog = byId('plans', HTMLDialogElement)

/** @type {(action: string, name: string, run: () => unknown) => HTMLButtonElement} */
const button = (action, name, run) =>
  make('button', { type: 'button', ariaLabel: `${action} ${name}`, onclick: () => inTurn(run) }, action)

/** @param {{ id: string, name: string, savedAt: number }} plan */
function rowOf({ id, name, savedAt }) {
  const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
  return make(
    'li',
    {},
    make('span', {}, make('strong', {}, name), make('small', {}, when)),
    button('Restore', name, async () => {
      dialog.close()
      await survey.restorePlan(id)
      note(`Restored “${name}”. Undo takes it back.`)
    }),
    button('Download', name, async () => {
      const file = await survey.planFile(id)
      download(file.name, file, 'application/octet-stream')
    }),
    button('Delete', name, async () => {
      if (!confirm(`Delete “${name}”? This cannot be undone.`)) return
      await survey.deletePlan(id)
      await showPlans()
    }),
  )
}

async function showPlans() {
  byId('plan-list').replaceChildren(...(await survey.listPlans()).map(rowOf))
}

export function setUpPlans() {
  const form = byId('save-plan', HTMLFormElement)
  onClick('show-plans', () => {
    dialog.showModal()
    inTurn(showPlans)
  })
  form.addEventListener('submit', () => {
    const name = field(form, 'name').value.trim()
    inTurn(async () => {
      await survey.savePlan(name)
      form.reset()
      await showPlans()
    })
  })
  onClick('upload-plan', () => {
    dialog.close()
    byId('file').click()
  })
}
