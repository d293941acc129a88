// The page's settings live in its form, and those that differ from the defaults also live in the URL.
import { cityDefaults } from 'city-layout/grid'

/** The side of the largest grid there is. */
const ENDLESS = 2 ** 24

const { lotWidth, ...sameNames } = cityDefaults
const DEFAULTS = {
  ...sameNames,
  width: 48,
  depth: 30,
  lotMin: lotWidth[0],
  lotMax: lotWidth[1],
  endless: false,
}

export const form = /** @type {HTMLFormElement} */ (document.getElementById('options'))

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name))

/** @param {URLSearchParams} query */
export function fillForm(query) {
  for (const [name, fallback] of Object.entries(DEFAULTS)) {
    const text = query.get(name) ?? String(fallback)
    if (typeof fallback === 'boolean') field(name).checked = text === 'true'
    else field(name).value = text
  }
}

export function formQuery() {
  const query = new URLSearchParams()
  for (const [name, fallback] of Object.entries(DEFAULTS)) {
    const text = typeof fallback === 'boolean' ? String(field(name).checked) : field(name).value
    if (text !== String(fallback)) query.set(name, text)
  }
  return query
}

/** Text that reads as a number is that number, so the page shows the city that `seed: 7` gives in code. */
function readSeed() {
  const text = field('seed').value
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : text
}

/** Counts up the seed, or the number at the end of its text. */
export function advanceSeed() {
  const seed = readSeed()
  if (Number.isSafeInteger(seed)) field('seed').value = String(Number(seed) + 1)
  else {
    const [, name, number = 1] = /^(.*?)(?: (\d{1,9}))?$/s.exec(String(seed)) ?? []
    field('seed').value = `${name} ${Number(number) + 1}`
  }
}

/** @returns {import('city-layout').CityOptions} */
export function readOptions() {
  const number = (/** @type {string} */ name) => field(name).valueAsNumber
  const endless = field('endless').checked
  return {
    width: endless ? ENDLESS : number('width'),
    depth: endless ? ENDLESS : number('depth'),
    seed: readSeed(),
    blockMin: number('blockMin'),
    blockMax: number('blockMax'),
    lotWidth: [number('lotMin'), number('lotMax')],
    lotDepth: number('lotDepth'),
    ring: field('ring').checked,
  }
}
