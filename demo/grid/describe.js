/** @import { City, GridRect } from 'city-layout' */

const COMPASS = { n: 'north', e: 'east', s: 'south', w: 'west' }

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`

/** @param {City} city */
export const describeCity = ({ roads, blocks, lots, yards }) =>
  `In and around the view: ${counted(blocks.length, 'block')}, ${counted(lots.length, 'lot')}, ` +
  `${counted(yards.length, 'yard')} and ${counted(roads.length, 'road cell')}.`

/**
 * What lies on a cell, if anything.
 * @param {City} city
 * @param {number} x
 * @param {number} z
 * @returns {{ rect: GridRect, text: string } | undefined}
 */
export function describeCell(city, x, z) {
  /** @type {(rect: GridRect) => boolean} */
  const covers = (rect) => x >= rect.x && x < rect.x + rect.width && z >= rect.z && z < rect.z + rect.depth
  /** @type {(rect: GridRect) => string} */
  const place = (rect) => `${rect.width} × ${rect.depth} at (${rect.x}, ${rect.z})`

  const lot = city.lots.find(covers)
  if (lot) {
    const text = `${lot.corner ? 'Corner lot' : 'Lot'}, ${place(lot)}, facing ${COMPASS[lot.front]}`
    return { rect: lot, text: lot.side ? `${text}, with its side to the ${COMPASS[lot.side]}` : text }
  }
  const yard = city.yards.find(covers)
  if (yard) return { rect: yard, text: `Yard, ${place(yard)}` }
  const road = city.roads.find((cell) => cell.x === x && cell.z === z)
  return (
    road && {
      rect: { x, z, width: 1, depth: 1 },
      text: `Road at (${x}, ${z}): ${road.piece}, ${counted(road.turns, 'turn')}, mask ${road.mask}`,
    }
  )
}
