import { subdivide } from 'city-layout'
import { toSVG } from 'city-layout/io'
import { hardCases } from './cases.js'

const form = /** @type {HTMLFormElement} */ (document.querySelector('#options'))
const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name))
let seed = 1

/**
 * @param {string} name
 * @param {import('city-layout').Plat} plat
 */
function figureOf(name, plat) {
  const figure = document.createElement('figure')
  figure.innerHTML = toSVG(plat, { width: 400 })
  const title = document.createElement('strong')
  title.textContent = name.replaceAll('-', ' ')
  const count = document.createElement('span')
  count.textContent = `${plat.parcels.length} lots`
  figure.appendChild(document.createElement('figcaption')).append(title, count)
  return figure
}

function draw() {
  for (const output of form.querySelectorAll('output'))
    output.value = /** @type {HTMLInputElement} */ (output.previousElementSibling).value
  const width = 100 * field('width').valueAsNumber
  /** @type {import('city-layout').SubdivideOptions} */
  const options = {
    seed,
    lotWidth: [(2 * width) / 3, (4 * width) / 3],
    lotDepth: 100 * field('depth').valueAsNumber,
    alignment: field('aligned').checked && undefined,
  }
  const figures = Object.entries(hardCases).map(([name, roads]) => figureOf(name, subdivide(roads, options)))
  document.querySelector('#cases')?.replaceChildren(...figures)
}

form.addEventListener('input', draw)
document.querySelector('#another')?.addEventListener('click', () => {
  seed++
  draw()
})
draw()
