// What a feature is, by OpenStreetMap's tags and by the properties that toGeoJSON writes.

import { ROAD_CLASSES } from '../geometry/roads.js'
import { setOf, SUBJECTS } from './osm-tags.js'

/** @import { Road, RoadClass } from '../geometry/roads.js' */
/** @import { Zone } from '../zoning/rules.js' */
/** @import { Tags } from './osm-tags.js' */

/**
 * What to make of a feature. A skipped one is counted under its `reason`.
 * @typedef {({ kind: 'road' } & Pick<Road, 'class' | 'width' | 'bundle' | 'level'>)
 *   | { kind: 'zone', code: Zone['code'] }
 *   | { kind: 'obstacle', dry?: boolean }
 *   | { kind: 'outline' }
 *   | { kind: 'skip', reason: string }} Classification
 */

/** @type {Map<string, RoadClass>} By `highway`, less any `_link`. */
const HIGHWAYS = new Map([
  ['motorway', 'freeway'],
  ['trunk', 'freeway'],
  ['primary', 'arterial'],
  ['secondary', 'arterial'],
  ['tertiary', 'arterial'],
  ['residential', 'local'],
  ['unclassified', 'local'],
  ['living_street', 'local'],
  ['road', 'local'],
  ['service', 'local'],
])
const SERVICE_WIDTH = 600
const PRIVATE_SERVICES = setOf('driveway parking_aisle drive-through emergency_access')
/** In centimetres. A `width` outside these is in some other unit, or is a slip of the keyboard. */
const [NARROWEST, WIDEST] = [100, 20_000]

/** @type {Record<string, Set<string>>} */
const WATER = {
  natural: setOf('water wetland bay'),
  waterway: setOf('riverbank river canal dock'),
  landuse: setOf('reservoir basin'),
}

/** @type {Record<string, Set<string>>} */
const DRY_OBSTACLES = {
  natural: setOf('wood beach'),
  leisure: setOf('park garden nature_reserve pitch playground golf_course stadium recreation_ground'),
  landuse: setOf('forest cemetery recreation_ground village_green allotments railway'),
}

/** By `residential`, and else by `landuse`. */
const ZONES = new Map([
  ['residential', 'detached'],
  ['terrace', 'terrace'],
  ['apartments', 'apartments'],
  ['commercial', 'commercial'],
  ['retail', 'commercial'],
  ['industrial', 'industrial'],
])

const OUTPUT_ONLY_KINDS = setOf('parcel yard block building parking junction')
const NO = setOf('no false f 0')

/** Geofabrik's extracts and Overture's segments each have their own name for `highway`. */
export const highwayOf = (/** @type {Tags} */ tags) =>
  tags.highway ?? tags.fclass ?? (tags.subtype === 'road' ? tags.class : undefined)

const isSet = (/** @type {string | undefined} */ value) => value !== undefined && !NO.has(value)

/**
 * Centimetres from `7`, `7.5 m`, `7,5`, `24 ft` or `24'6"`, or else NaN.
 * @param {string} text
 */
function parseWidth(text) {
  const metres = /^(\d+(?:\.\d+|,\d\d?)?) *(?:m|met(?:er|re)s?)?$/.exec(text)
  if (metres) return Math.round(100 * +metres[1].replace(',', '.'))
  const feet = /^(\d+(?:\.\d+)?) *(?:'|ft|feet) *(?:(\d+(?:\.\d+)?)")?$/.exec(text)
  return feet ? Math.round(30.48 * +feet[1] + 2.54 * +(feet[2] ?? 0)) : NaN
}

/**
 * @param {Tags} tags
 * @param {(tag: string) => void} ignore
 */
function levelOf(tags, ignore) {
  // In OpenStreetMap, `level` is the floor of a building.
  const key = tags.level !== undefined && (tags.kind === 'road' || !highwayOf(tags)) ? 'level' : 'layer'
  let layer = +(tags[key] ?? 0)
  if (!Number.isInteger(layer) || Math.abs(layer) > 100) {
    ignore(key)
    layer = 0
  }
  if (isSet(tags.bridge)) return Math.max(layer, 1)
  return isSet(tags.tunnel) ? Math.min(layer, -1) : layer
}

/**
 * @param {Tags} tags
 * @param {RoadClass} roadClass
 * @param {(tag: string) => void} ignore
 * @returns {Classification}
 */
function road(tags, roadClass, ignore) {
  let width = highwayOf(tags) === 'service' ? SERVICE_WIDTH : undefined
  if (tags.width !== undefined) {
    const given = parseWidth(tags.width)
    if (given >= NARROWEST && given <= WIDEST) width = given
    else ignore('width')
  }
  const level = levelOf(tags, ignore)
  return width ? { kind: 'road', class: roadClass, level, width } : { kind: 'road', class: roadClass, level }
}

/** @type {(reason: string) => Classification} */
const skip = (reason) => ({ kind: 'skip', reason })

/** @param {Tags} tags */
function skipSubject(tags) {
  const key = SUBJECTS.find((subject) => isSet(tags[subject]))
  return key && skip(key === 'building' ? key : `${key}=${tags[key]}`)
}

/**
 * @param {Tags} tags
 * @param {boolean} amongHighways Whether any line of the file has a `highway` tag.
 * @param {(tag: string) => void} ignore Told of each tag whose value cannot be used.
 * @returns {Classification}
 */
export function classifyLine(tags, amongHighways, ignore) {
  const ownClass = ROAD_CLASSES.find((name) => name === tags.class)
  const highway = highwayOf(tags)
  if (ownClass && (tags.kind === 'road' || !highway)) return road(tags, ownClass, ignore)
  if (highway === undefined) {
    if (tags.boundary) return skip(`boundary=${tags.boundary}`)
    return (
      skipSubject(tags) || (amongHighways ? skip('line with no highway tag') : road(tags, 'local', ignore))
    )
  }
  const roadClass = HIGHWAYS.get(highway.replace(/_link$/, ''))
  if (!roadClass) return skip(`highway=${highway}`)
  if (isSet(tags.area)) return skip('highway area')
  if (PRIVATE_SERVICES.has(tags.service ?? '')) return skip(`service=${tags.service}`)
  return road(tags, roadClass, ignore)
}

/**
 * @param {Tags} tags
 * @param {(tag: string) => void} ignore
 * @returns {Classification}
 */
export function classifyPolygon(tags, ignore) {
  const { kind = '', zone, fclass = '' } = tags
  if (kind === 'obstacle') return { kind, dry: isSet(tags.dry) }
  if (kind === 'outline') return { kind }
  if (OUTPUT_ONLY_KINDS.has(kind)) return skip(`kind=${kind}`)
  // Some converters turn every closed way into a polygon, roundabouts too.
  if (tags.highway) return classifyLine(tags, true, ignore)
  if (isSet(tags.building)) return skip('building')
  for (const table of [WATER, DRY_OBSTACLES])
    for (const key in table)
      if (table[key].has(tags[key] ?? fclass)) return { kind: 'obstacle', dry: table !== WATER }
  const code = ZONES.get(tags.residential ?? '') ?? ZONES.get(tags.landuse ?? fclass)
  if (code) return { kind: 'zone', code }
  const other = fclass ? skip(`fclass=${fclass}`) : skipSubject(tags)
  return other || (zone ? { kind: 'zone', code: zone } : { kind: 'outline' })
}
