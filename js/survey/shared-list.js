// A sparse list that is never changed. A copy with one slot set shares all the rest, so it costs the same
// whatever the length, and two copies are compared in the time of what differs.

/**
 * A tree of arrays, `undefined` where it is empty. `T` is the type of its items.
 * @template T
 * @typedef {(readonly any[] & { item?: T }) | undefined} SharedList
 */

const BITS = 5
const MASK = 2 ** BITS - 1
/** Room for 2^30 slots. */
const TOP_SHIFT = 5 * BITS

/**
 * @template T
 * @param {SharedList<T>} list
 * @param {number} slot
 * @returns {T | undefined}
 */
export function itemAt(list, slot) {
  /** @type {any} */
  let node = list
  for (let shift = TOP_SHIFT; shift >= 0; shift -= BITS) node = node?.[(slot >> shift) & MASK]
  return node
}

/**
 * @template T
 * @param {SharedList<T>} list
 * @param {number} slot
 * @param {T | undefined} item
 * @returns {SharedList<T>}
 */
export function withItem(list, slot, item, shift = TOP_SHIFT) {
  const node = list ? list.slice() : []
  const index = (slot >> shift) & MASK
  node[index] = shift ? withItem(node[index], slot, item, shift - BITS) : item
  return node
}

/**
 * Visits, in order, each slot in which two lists hold different items.
 * @template T
 * @param {SharedList<T>} a
 * @param {SharedList<T>} b
 * @param {(inA: T | undefined, inB: T | undefined, slot: number) => void} visit
 */
export function eachDifference(a, b, visit, shift = TOP_SHIFT, first = 0) {
  for (let i = 0, count = Math.max(a?.length ?? 0, b?.length ?? 0); i < count; i++) {
    if (a?.[i] === b?.[i]) continue
    if (shift) eachDifference(a?.[i], b?.[i], visit, shift - BITS, first + (i << shift))
    else visit(a?.[i], b?.[i], first + i)
  }
}

/**
 * @template T
 * @param {SharedList<T>} list
 */
export function itemsOf(list) {
  /** @type {T[]} */
  const items = []
  eachDifference(list, undefined, (item) => items.push(/** @type {T} */ (item)))
  return items
}
