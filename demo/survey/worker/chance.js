// Variety that depends on place alone, so that a rebuilt tile looks as it did.

/** A number from 0 to 1 for each three whole numbers. */
export function chance(a = 0, b = 0, c = 0) {
  let hash = Math.imul(a, 0x2c1b3c6d) ^ Math.imul(b, 0x297a2d39) ^ Math.imul(c + 1, 0x9e3779b1)
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b)
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32
}

/** @type {<T>(choices: readonly T[], share: number) => T} */
export const pick = (choices, share) => choices[Math.floor(share * choices.length)]

/** @type {(from: number, to: number, at: number) => number} Rises from 0 to 1 with no kink. */
export function ramp(from, to, at) {
  const share = Math.max(0, Math.min((at - from) / (to - from), 1))
  return share * share * (3 - 2 * share)
}

/** @type {(x: number, z: number, size: number) => number} From 0 to 1, in patches about `size` across. */
export function patches(x, z, size) {
  const [i, j] = [Math.floor(x / size), Math.floor(z / size)]
  const [u, v] = [ramp(i, i + 1, x / size), ramp(j, j + 1, z / size)]
  const along = (/** @type {number} */ row) => chance(i, row, size) * (1 - u) + chance(i + 1, row, size) * u
  return along(j) * (1 - v) + along(j + 1) * v
}

/** @type {(x: number, z: number) => number} How thickly open land is wooded, from 0 to 1. */
export const woodland = (x, z) => ramp(0.52, 0.66, 0.7 * patches(x, z, 24_000) + 0.3 * patches(x, z, 7000))
