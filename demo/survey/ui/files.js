// Files in, by picker or by drop, and files out.

import { download } from '../../download.js'
import { METRE } from '../common/plane.js'
import { inTurn, survey } from '../link.js'
import { byId, field, onClick } from './dom.js'
import { complain, dismiss, note } from './notices.js'

/** @import { HeightmapOptions } from 'city-layout/io' */
/** @import { FormatName } from '../worker/export.js' */

/** @type {Record<string, 'survey' | 'plan' | 'geojson' | 'heightmap'>} By extension, in the order they are read. */
const KINDS = {
  survey: 'survey',
  plan: 'plan',
  geojson: 'geojson',
  json: 'geojson',
  png: 'heightmap',
  tif: 'heightmap',
  tiff: 'heightmap',
  asc: 'heightmap',
}
const EXTENSIONS = Object.keys(KINDS)
const MEGABYTE = 2 ** 20
const LARGEST_FILE = 256 * MEGABYTE

/** @type {Record<string, RegExp>} Each part of the dialog, and the readers' messages that call for it. */
const QUESTIONS = {
  'ask-size': /give `(cellSize|origin)`/,
  'ask-heights': /give `height(Range|Scale)`/,
  'ask-crs': /`crs`/,
}

/** @param {File} file */
const extensionOf = ({ name }) => name.slice(name.lastIndexOf('.') + 1).toLowerCase()

/**
 * The answers in the parts of the dialog that are shown.
 * @param {HTMLFormElement} form
 * @returns {HeightmapOptions}
 */
function answersOf(form) {
  const answers = new FormData(form)
  const metres = (/** @type {string} */ name) =>
    answers.get(name) ? METRE * field(form, name).valueAsNumber : undefined
  const [west, south, black, white] = ['west', 'south', 'black', 'white'].map(metres)
  const tile = answers.get('tile') ? field(form, 'tile').value.split('/').map(Number) : undefined
  const origin = west === undefined && south === undefined ? undefined : [west ?? 0, south ?? 0]
  return /** @type {HeightmapOptions} */ ({
    ...(tile ? { tile } : { cellSize: metres('cellSize'), origin }),
    heightRange: black === undefined ? undefined : [black, white],
    crs: answers.get('crs') ?? undefined,
  })
}

/**
 * Asks for what a file does not say. Resolves to nothing if the user gives up.
 * @param {File} file
 * @param {string} part
 * @returns {Promise<HeightmapOptions | undefined>}
 */
function ask(file, part) {
  const dialog = byId('ask', HTMLDialogElement)
  byId('ask-name').textContent = file.name
  for (const id of Object.keys(QUESTIONS)) {
    const isOff = id !== part
    Object.assign(byId(id), { hidden: isOff, disabled: isOff })
  }
  dialog.returnValue = ''
  dialog.showModal()
  return new Promise((resolve) => {
    dialog.onclose = () =>
      resolve(dialog.returnValue ? answersOf(byId('ask-form', HTMLFormElement)) : undefined)
  })
}

/**
 * @param {File} file
 * @param {HeightmapOptions} options
 * @param {string[]} unasked
 * @returns {Promise<void>}
 */
async function read(file, options = {}, unasked = Object.keys(QUESTIONS)) {
  try {
    if (!EXTENSIONS.includes(extensionOf(file)))
      throw new Error(`its name must end in .${EXTENSIONS.join(', .')}`)
    if (file.size > LARGEST_FILE) throw new Error(`it is over ${LARGEST_FILE / MEGABYTE} MB`)
    note(await survey.importFile(file, KINDS[extensionOf(file)], options))
  } catch (error) {
    const { message } = /** @type {Error} */ (error)
    const part = unasked.find((id) => QUESTIONS[id].test(message))
    if (!part) return complain(`${file.name} was not opened: ${message}. Nothing has changed.`)
    const answers = await ask(file, part)
    if (!answers) return
    const given = Object.entries(answers).filter(([, value]) => value !== undefined)
    await read(
      file,
      { ...options, ...Object.fromEntries(given) },
      unasked.filter((id) => id !== part),
    )
  }
}

/** @param {FileList | null | undefined} files */
function readAll(files) {
  const rank = (/** @type {File} */ file) => EXTENSIONS.indexOf(extensionOf(file))
  dismiss()
  for (const file of [...(files ?? [])].sort((a, b) => rank(a) - rank(b))) inTurn(() => read(file))
}

export function setUpFiles() {
  const picker = byId('file', HTMLInputElement)
  picker.accept = EXTENSIONS.map((extension) => `.${extension}`).join()
  onClick('open', () => picker.click())
  picker.addEventListener('change', () => {
    readAll(picker.files)
    picker.value = ''
  })

  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    byId('drop').hidden = false
  })
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? (byId('drop').hidden = true))
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return
    event.preventDefault()
    byId('drop').hidden = true
    readAll(event.dataTransfer.files)
  })

  onClick('submit', () => byId('submission', HTMLDialogElement).showModal())
  for (const button of document.querySelectorAll('button')) {
    const format = /** @type {FormatName | undefined} */ (button.dataset.format)
    if (!format) continue
    button.addEventListener('click', () =>
      inTurn(async () => {
        const file = await survey.exportFile(format)
        download(file.name, file, file.type)
      }),
    )
  }
}
