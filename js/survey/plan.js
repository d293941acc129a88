import { checkChoice, checkKeys, refuse } from '../base/check.js'
import { checkContents, readContainer, writeContainer } from '../snapshot/container.js'
import { checkParsedSketches, checkSketches } from './sketch.js'

/**
 * @typedef {object} Plan A named set of sketches, with the ground they were drawn on.
 * @property {string} name
 * @property {readonly (import('./sketch.js').Sketch | import('../geometry/roads.js').Road)[]} sketches
 * @property {import('../terrain/terrain.js').Terrain} [terrain]
 */

/** @param {unknown} name */
export const checkName = (name) => (typeof name === 'string' ? name : refuse('name', name, 'a string'))

/**
 * Reads a plan or a survey, and checks what the two have in common.
 * @param {Uint8Array | ArrayBuffer} bytes
 */
export function readFile(bytes) {
  const { document, terrain } = readContainer(bytes)
  checkContents(() => checkChoice('kind', document.kind, ['plan', 'survey']))
  return { document, terrain }
}

/**
 * @param {Plan} plan
 * @returns {Uint8Array}
 */
export function savePlan(plan) {
  checkKeys('plan', plan, ['name', 'sketches', 'terrain'])
  const { name, sketches, terrain } = plan
  return writeContainer({ kind: 'plan', name: checkName(name), sketches: checkSketches(sketches) }, terrain)
}

/**
 * Reads a plan, or the sketches and terrain of a saved survey, whose name is empty.
 * @param {Uint8Array | ArrayBuffer} bytes
 * @returns {Plan}
 */
export function loadPlan(bytes) {
  const { document, terrain } = readFile(bytes)
  const { name = '', sketches } = document
  checkContents(() => [checkName(name), checkParsedSketches(sketches)])
  return terrain ? { name, sketches, terrain } : { name, sketches }
}
