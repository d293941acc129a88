// Every colour of the map. The town has natural colours in play, and those of a printed plan in survey mode.

import { GRADE_LIMITS } from 'city-layout'

/**
 * @typedef {object} ZoneStyle
 * @property {string} name
 * @property {number} plan
 * @property {number} lot
 * @property {number[]} walls
 * @property {number[]} roofs
 * @property {number} trees The share of its open ground that is planted.
 * @property {boolean} [pitched] Whether low buildings have pitched roofs.
 */

const TILES = [0xbd6f52, 0xb0614a, 0xc98563, 0x9a5f4f, 0x777d88, 0xb97a5e, 0xc27a58]
const RENDERS = [0xf7efe0, 0xf3e3c6, 0xfaf6ee, 0xecd9c0, 0xe9e6dc]

/** @type {Record<string, ZoneStyle>} For each zone of the built-in code. */
// prettier-ignore
export const ZONES = {
  detached: { name: 'Detached', plan: 0xf8edbd, lot: 0xa9c47f, walls: RENDERS, roofs: TILES, trees: 0.5, pitched: true },
  terrace: { name: 'Terrace', plan: 0xf9dcae, lot: 0xb1c286, walls: [...RENDERS, 0xe8b995, 0xd9a184, 0xc9d6d2], roofs: TILES, trees: 0.35, pitched: true },
  apartments: { name: 'Apartments', plan: 0xf4c6a6, lot: 0xb4c590, walls: [0xf0e2cc, 0xe3c3a3, 0xf6f1e6, 0xd7a98c], roofs: [0xa9a59e, 0xbdb5a8, 0x95979b], trees: 0.45 },
  commercial: { name: 'Commercial', plan: 0xf6c0bd, lot: 0xcfcab8, walls: [0xf4ede1, 0xe5d2b8, 0xdcdfe0], roofs: [0xd8d4ca, 0xb7b9b8, 0xc9b9a3], trees: 0.2 },
  downtown: { name: 'Downtown', plan: 0xe3b6d0, lot: 0xd2cdc0, walls: [0xf2ede3, 0xc7d5dd, 0xe6d7c0, 0xaec2cf, 0xdfe2e2], roofs: [0xc5c6c4, 0xaeb2b6, 0xdad6cc], trees: 0 },
  industrial: { name: 'Industrial', plan: 0xd4c9e8, lot: 0xc2bfae, walls: [0xd5d8d8, 0xc3ccd2, 0xdfd6c4], roofs: [0x9fb0ba, 0xc8ccce, 0x8e9aa3], trees: 0.05 },
  park: { name: 'Park', plan: 0xbfe0ad, lot: 0x8fbb6c, walls: RENDERS, roofs: TILES, trees: 0.6 },
}

/** @type {ZoneStyle} */
const OTHER = { ...ZONES.detached, name: 'Unzoned', plan: 0xf0e6d2 }

/** @param {string | object | undefined} code */
export function styleOf(code) {
  if (code === undefined) return OTHER
  if (typeof code === 'string' && Object.hasOwn(ZONES, code)) return ZONES[code]
  return { ...OTHER, name: typeof code === 'string' ? code : 'Own rules', plan: 0xb9d3e0 }
}

/** @type {Record<string, [play: number, plan: number]>} By material of `platMesh`, each above those before it. */
export const SURFACES = {
  ground: [0x98b674, 0xf4f1e4],
  yard: [0x8db56a, 0xd9e8c6],
  lot: [OTHER.lot, OTHER.plan],
  park: [0x8db56a, 0xcde3b8],
  obstacle: [0x56a0bf, 0xb9dbe6],
  paving: [0xa6a5a3, 0xe8e4dc],
  verge: [0x86ad66, 0xd9e8c6],
  sidewalk: [0xdcd6c8, 0xe9e5dc],
  median: [0x93b274, 0xd9e8c6],
  parking: [0x7c7e84, 0xf4f4f2],
  bike: [0xb0705f, 0xf6e3dc],
  lane: [0x7b7e86, 0xffffff],
  rail: [0x7a6c5f, 0xc9c0b4],
  marking: [0xe9e7de, 0xffffff],
}

export const MEADOW = 0xb9c283
export const FOREST_FLOOR = 0x7ba262
export const ROCK = 0xa3a791
export const SOIL = 0xa08a6c
export const LEAVES = [0x5c9150, 0x6c9f55, 0x4c8250, 0x7fab58, 0x568a48, 0x9bb356]
export const HAZE = 0xdfe9ea

export const SELECTED = 0x1668c7
export const BROKEN = 0xd92b1f

/** @param {number} colour */
export const css = (colour) => `#${colour.toString(16).padStart(6, '0')}`

export const INK = '#23272e'
export const ACCENT = css(SELECTED)
export const DANGER = css(BROKEN)
export const CONTOUR = '#9a6a38'
export const ROAD_INKS = { local: '#59616e', arterial: '#b97a0a', freeway: '#7a45b5' }

/** Each band of the slope ramp, up to its steepest grade. */
export const SLOPE_BANDS = [
  { upTo: GRADE_LIMITS.freeway, colour: 0x9fd6b8, allows: 'Any road' },
  { upTo: GRADE_LIMITS.arterial, colour: 0xeaf0ae, allows: 'Arterial' },
  { upTo: GRADE_LIMITS.local, colour: 0xfbd694, allows: 'Local' },
  { upTo: 0.25, colour: 0xf5b19c, allows: 'Too steep' },
  { upTo: Infinity, colour: 0xd99aa6, allows: 'Very steep' },
]

/** @type {(from: number, to: number, share: number) => number} */
export function mix(from, to, share) {
  const part = Math.max(0, Math.min(share, 1))
  let mixed = 0
  for (let shift = 0; shift < 24; shift += 8)
    mixed |= Math.round(((from >> shift) & 255) * (1 - part) + ((to >> shift) & 255) * part) << shift
  return mixed
}
