import { refuse } from './check.js'

/** @typedef {number | string} Seed Any finite number or any string. */

/**
 * A seed as the one number that the C hashes: a number is itself, and a string is 53 bits of its hash.
 * @param {unknown} seed
 * @returns {number}
 */
export function seedNumber(seed) {
  if (typeof seed === 'number' && Number.isFinite(seed)) return seed
  if (typeof seed !== 'string')
    return refuse(
      'seed',
      seed,
      'a finite number or a string',
      typeof seed === 'number' ? RangeError : TypeError,
    )
  let low = 0x811c9dc5
  let high = 0x6a09e667
  for (let i = 0; i < seed.length; i++) {
    low = Math.imul(low ^ seed.charCodeAt(i), 0x9e3779b1)
    low ^= low >>> 15
    high = Math.imul(high ^ low, 0x85ebca6b)
    high ^= high >>> 13
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0)
}
