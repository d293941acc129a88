// Argument checks. Each error names the option, the value and what is allowed.

/**
 * A short rendering of any value, for an error message.
 * @param {unknown} value
 * @returns {string}
 */
export function show(value, depth = 0) {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value)
  if (typeof value === 'bigint') return `${value}n`
  if (typeof value === 'function') return 'a function'
  if (Array.isArray(value))
    return depth > 1 || value.length > 4
      ? `an array of ${value.length}`
      : `[${Array.from(value, (item) => show(item, depth + 1)).join(', ')}]`
  return typeof value === 'object' && value ? 'an object' : String(value)
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {string} allowed
 * @param {ErrorConstructor} [Kind]
 * @returns {never}
 */
export function refuse(name, value, allowed, Kind = TypeError) {
  throw new Kind(`${name} must be ${allowed}, but is ${show(value)}`)
}

/**
 * The candidate that takes the fewest edits to become `word`.
 * @param {string} word
 * @param {readonly string[]} candidates
 */
export function nearest(word, candidates) {
  const typed = word.slice(0, 60).toLowerCase()
  const distances = candidates.map((candidate) => {
    let row = Array.from({ length: typed.length + 1 }, (_, i) => i)
    for (const letter of candidate.toLowerCase()) {
      const next = [row[0] + 1]
      for (let i = 0; i < typed.length; i++)
        next.push(Math.min(next[i] + 1, row[i + 1] + 1, row[i] + +(letter !== typed[i])))
      row = next
    }
    return row[typed.length]
  })
  return candidates[distances.indexOf(Math.min(...distances))]
}

/**
 * Checks that `value` is an object with no keys but `known`.
 * @param {string} name
 * @param {unknown} value
 * @param {readonly string[]} known
 */
export function checkKeys(name, value, known) {
  if (typeof value !== 'object' || !value || Array.isArray(value)) refuse(name, value, 'an object')
  for (const key in value)
    if (!known.includes(key))
      throw new TypeError(`${name} has no ${show(key)}; did you mean ${show(nearest(key, known))}?`)
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} min
 * @param {number} max
 * @returns {number}
 */
export function checkNumber(name, value, min, max) {
  if (typeof value === 'number' && value >= min && value <= max) return value
  return refuse(
    name,
    value,
    `a number from ${min} to ${max}`,
    typeof value === 'number' ? RangeError : TypeError,
  )
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} min
 * @param {number} max
 * @returns {number}
 */
export function checkInteger(name, value, min, max) {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value
  return refuse(
    name,
    value,
    `a whole number from ${min} to ${max}`,
    typeof value === 'number' ? RangeError : TypeError,
  )
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean}
 */
export function checkBoolean(name, value) {
  return typeof value === 'boolean' ? value : refuse(name, value, 'true or false')
}

/**
 * Returns the index of `value` among `choices`.
 * @param {string} name
 * @param {unknown} value
 * @param {readonly string[]} choices
 */
export function checkChoice(name, value, choices) {
  const index = choices.indexOf(/** @type {string} */ (value))
  if (index >= 0) return index
  const allowed = `one of ${choices.map((choice) => show(choice)).join(', ')}`
  return refuse(name, value, allowed, typeof value === 'string' ? RangeError : TypeError)
}

/**
 * Checks a `[least, most]` pair, for which one number may stand.
 * @param {string} name
 * @param {unknown} value
 * @param {typeof checkNumber} checkEnd
 * @param {number} min
 * @param {number} max
 * @returns {[number, number]}
 */
export function checkRange(name, value, checkEnd, min, max) {
  if (typeof value === 'number') return [checkEnd(name, value, min, max), value]
  if (!Array.isArray(value) || value.length !== 2) refuse(name, value, 'a number or [least, most]')
  const least = checkEnd(`${name}[0]`, value[0], min, max)
  const most = checkEnd(`${name}[1]`, value[1], min, max)
  if (least > most) refuse(name, value, '[least, most], in that order', RangeError)
  return [least, most]
}
