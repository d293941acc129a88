// Which of a file's features are kept, and as what.

import { checkBoolean, checkChoice, checkKeys, show } from '../base/check.js'
import { blame, takeApart } from './geojson-features.js'
import { classifyLine, classifyPolygon, highwayOf } from './osm.js'
import { tagReader } from './osm-tags.js'

/** @import { Feature, Position } from 'geojson' */
/** @import { Warning } from '../plat/types.js' */
/** @import { Classification } from './osm.js' */

/** @typedef {(feature: Feature, usual: Classification) => Classification | null | undefined} Classifier */

/**
 * One line, or one polygon's rings, that will be kept.
 * @typedef {{ index: number, as: Exclude<Classification, { kind: 'skip' }>, rings: Position[][] }} Item
 */

const KINDS = ['road', 'zone', 'obstacle', 'outline', 'skip']
const CLASSIFICATION_KEYS = ['kind', 'class', 'width', 'bundle', 'level', 'code', 'dry', 'reason']

/** @param {Position[]} line */
export const isClosed = (line) =>
  line[0][0] === line[line.length - 1][0] && line[0][1] === line[line.length - 1][1]

/** @param {Position[]} ring */
const isRing = (ring) => ring.length > 3 || (ring.length === 3 && !isClosed(ring))

/**
 * @param {Feature} feature
 * @param {Classification} usual
 * @param {Classifier} [classify]
 * @returns {Classification}
 */
function decide(feature, usual, classify) {
  const chosen = classify?.(feature, usual)
  if (chosen === undefined) return usual
  if (chosen === null) return { kind: 'skip', reason: 'classify' }
  checkKeys('what classify returns', chosen, CLASSIFICATION_KEYS)
  checkChoice('the kind that classify returns', chosen.kind, KINDS)
  if (chosen.kind === 'obstacle') checkBoolean('the dry that classify returns', chosen.dry ?? false)
  return chosen
}

/**
 * @param {Feature[]} features
 * @param {Classifier} [classify]
 */
export function sortFeatures(features, classify) {
  /** @type {Item[]} */
  const items = []
  /** @type {Map<string, number>} */
  const skipped = new Map()
  /** @type {Warning[]} */
  const warnings = []
  const tagsOf = tagReader()
  const allTags = features.map(({ properties }) => tagsOf(properties ?? {}))
  const amongHighways = allTags.some((tags, i) => highwayOf(tags) && /Line/.test(features[i].geometry?.type))
  let index = 0

  const skip = (/** @type {string} */ reason) => skipped.set(reason, (skipped.get(reason) ?? 0) + 1)

  /** @param {string} tag */
  function ignore(tag) {
    const value = show(allTags[index][tag])
    const message = `feature ${index}: its ${tag}, ${value}, cannot be used, so it has the default`
    warnings.push({ kind: 'unreadable-tag', message })
  }

  /** @type {(as: Item['as'], line: Position[]) => void} */
  function keepLine(as, line) {
    if (as.kind === 'road' ? line.length < 2 : !isRing(line)) skip('too few positions')
    else if (as.kind !== 'road' && !isClosed(line)) skip('line that is not closed')
    else items.push({ index, as, rings: [line] })
  }

  /** @type {(as: Item['as'], rings: Position[][]) => void} */
  function keepPolygon(as, [outer = [], ...holes]) {
    if (as.kind === 'road' ? outer.length < 2 : !isRing(outer)) skip('too few positions')
    else items.push({ index, as, rings: [outer, ...holes.filter(isRing)] })
  }

  /** @type {<T>(usual: Classification, shapes: T[], keepShape: (as: Item['as'], shape: T) => void) => void} */
  function keep(usual, shapes, keepShape) {
    const as = decide(features[index], usual, classify)
    if (as.kind === 'skip') skip(as.reason ?? 'classify')
    else for (const shape of shapes) keepShape(as, shape)
  }

  for (; index < features.length; index++) {
    let parts
    try {
      parts = takeApart(features[index].geometry)
    } catch (error) {
      throw blame(error, features[index], index)
    }
    const { lines, polygons, hasPoints } = parts
    if (lines.length) keep(classifyLine(allTags[index], amongHighways, ignore), lines, keepLine)
    if (polygons.length) keep(classifyPolygon(allTags[index], ignore), polygons, keepPolygon)
    if (!lines.length && !polygons.length) skip(hasPoints ? 'point' : 'no geometry')
  }
  return { items, skipped: Object.fromEntries(skipped), warnings }
}
