import { refuse } from '../base/check.js'

const DEEPEST = 100

/**
 * @param {any} value
 * @param {(string | number)[]} path The name of the whole, then the keys that lead to `value`.
 * @returns {unknown}
 */
function copy(value, path) {
  // JSON writes -0 as 0.
  if (Number.isFinite(value)) return value + 0
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value
  if (path.length > DEEPEST)
    throw new RangeError(`${path[0]} holds itself, or is nested over ${DEEPEST} deep`)
  if (Array.isArray(value)) {
    const items = []
    for (let i = 0; i < value.length; i++) items.push(copyAt(value, i, path))
    return Object.freeze(items)
  }
  if (Object.prototype.toString.call(value) !== '[object Object]') {
    const name = path.map((key, i) => (typeof key === 'number' ? `[${key}]` : i ? `.${key}` : key)).join('')
    const Kind = typeof value === 'number' ? RangeError : TypeError
    refuse(
      name,
      value,
      'JSON data: a finite number, a string, true, false, null, an array or a plain object',
      Kind,
    )
  }
  const keys = Object.keys(value).filter((key) => value[key] !== undefined)
  return Object.freeze(Object.fromEntries(keys.map((key) => [key, copyAt(value, key, path)])))
}

/**
 * @param {any} holder
 * @param {string | number} key
 * @param {(string | number)[]} path
 */
function copyAt(holder, key, path) {
  path.push(key)
  const item = copy(holder[key], path)
  path.pop()
  return item
}

/**
 * A deeply frozen copy, without the keys that are `undefined`. It refuses whatever saving would lose.
 * @template T
 * @param {string} name
 * @param {T} value
 * @returns {T}
 */
export const frozenData = (name, value) => /** @type {T} */ (copy(value, [name]))

/**
 * @param {unknown} a JSON data.
 * @param {unknown} b
 */
export const sameData = (a, b) => JSON.stringify(a) === JSON.stringify(b)
