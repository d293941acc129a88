/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id)
  if (!(element instanceof (type ?? HTMLElement))) throw new TypeError(`the page has no #${id}`)
  return /** @type {T} */ (element)
}

/**
 * An element. Strings among its children are text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag)
  Object.assign(element, properties).append(...children)
  return element
}

/** @type {(id: string, action: () => unknown) => void} */
export const onClick = (id, action) => byId(id).addEventListener('click', () => void action())

/** @type {(id: string, isEnabled: boolean) => void} */
export const enable = (id, isEnabled) => void byId(id).toggleAttribute('disabled', !isEnabled)

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} A group of radio buttons has a `value` too. */
export const field = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name))

/** @param {string} colour */
export function swatch(colour) {
  const element = make('i', { className: 'swatch' })
  element.style.background = colour
  return element
}

/**
 * Fills a `<dl>`.
 * @param {string} id
 * @param {Record<string, string>} facts
 */
export function showFacts(id, facts) {
  byId(id).replaceChildren(
    ...Object.entries(facts).map(([name, value]) =>
      make('div', {}, make('dt', {}, name), make('dd', {}, value)),
    ),
  )
}
