// The colours of every drawing.

export const PAPER = '#f6f3ea'
export const ROAD = '#ffffff'
export const KERB = '#8d8779'
export const YARD = '#c5dbae'
export const PARK = '#aed09a'
export const WATER = '#aed2e2'
export const LOT_LINE = '#8f8066'
export const BUILDING = '#ab9686'
export const BUILDING_EDGE = '#54463c'
export const PARKING = '#cfccc6'

/** @type {Record<import('../geometry/roads.js').RoadClass, string>} */
export const ROAD_COLOURS = { local: ROAD, arterial: '#fdeeb3', freeway: '#f2b98c' }

/** @typedef {[hue: number, saturation: number, lightness: number]} Tint */

/** @type {Tint} */
const UNZONED = [40, 52, 85]

/** @type {[RegExp, Tint][]} The hues that planners' maps give to land uses, by words in a zone's name. */
const USES = [
  [/mixed/i, [14, 72, 81]],
  [/downtown|cent(re|er)|core|tower/i, [338, 42, 77]],
  [/commerc|retail|shop|office/i, [4, 62, 84]],
  [/industr/i, [272, 26, 82]],
  [/civic|institut|educat|school|public/i, [208, 44, 82]],
  [/park|green|open/i, [92, 38, 80]],
  [/rural|farm|agri/i, [72, 38, 84]],
  [/apartment|multi|dense/i, [26, 62, 78]],
  [/terrace|row|town/i, [38, 72, 80]],
  [/detached|resid|hous|suburb/i, [50, 70, 83]],
]

/** @param {string} text */
export function hashText(text) {
  let hash = 0x811c9dc5
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193)
  return (hash ^ (hash >>> 15)) >>> 0
}

/**
 * @param {string | object | undefined} zone
 * @returns {Tint}
 */
export function zoneTint(zone) {
  if (zone === undefined) return UNZONED
  const name = typeof zone === 'string' ? zone : JSON.stringify(zone)
  const use = typeof zone === 'string' ? USES.find(([words]) => words.test(name)) : undefined
  return use?.[1] ?? [hashText(name) % 360, 36, 83]
}

/**
 * As `#rrggbb`, the one form that every SVG reader takes.
 * @param {number} hue
 * @param {number} saturation
 * @param {number} lightness
 */
function hex(hue, saturation, lightness) {
  const reach = (saturation * Math.min(lightness, 100 - lightness)) / 100
  const channels = [0, 8, 4].map((phase) => {
    const k = (phase + 12 + hue / 30) % 12
    return Math.round(2.55 * (lightness - reach * Math.max(-1, Math.min(k - 3, 9 - k, 1))))
  })
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
}

/** How many shades `lotColour` gives a tint. */
export const SHADES = 6

/**
 * One of a few near shades, so that neighbours can be told apart.
 * @param {number} shade Any whole number from 0.
 * @param {Tint} tint
 */
export function lotColour(shade, [hue, saturation, lightness]) {
  const n = shade % SHADES
  return hex(hue + 3 * ((n % 3) - 1), saturation, lightness + 1.3 * n - 3)
}

/**
 * The deeper shade of a lot on a corner.
 * @param {Tint} tint
 */
export function cornerColour([hue, saturation, lightness]) {
  return hex(hue - 12, saturation, lightness - 9)
}
