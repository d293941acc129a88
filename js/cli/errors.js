// Errors, in the command's own terms.

import { getSystemErrorMap } from 'node:util'

/** Text may quote a file, so control characters are kept from the terminal. */
export const printable = (/** @type {string} */ text) => text.replace(/\p{Cc}+/gu, ' ')

/** @param {string} name */
export const flagOf = (name) =>
  name === 'georeference' ? '--origin' : `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`

/**
 * One line, with no stack.
 * @param {any} error
 */
export function explain(error) {
  if (error?.code === 'ERR_WORKER_OUT_OF_MEMORY')
    return 'out of memory; lay out a smaller city, or allow more with NODE_OPTIONS=--max-old-space-size=16000'
  return printable(getSystemErrorMap().get(error?.errno)?.[1] ?? String(error?.message ?? error))
}

/**
 * Runs `work`, and rewords what it throws: the file comes first, and flags stand for the library's options.
 * @template T
 * @param {string} file
 * @param {() => T | Promise<T>} work
 * @param {Record<string, string>} [flags] For each option whose flag has another name.
 */
export async function concerning(file, work, flags = {}) {
  try {
    return await work()
  } catch (cause) {
    const message = explain(cause).replace(/`(\w+)`/g, (_, option) => flags[option] ?? flagOf(option))
    throw new Error(`${file}: ${message}`, { cause })
  }
}

/**
 * Rewords the library's refusal of an option that came from a flag, and converts its centimetres.
 * @param {string} message
 * @param {Record<string, unknown>} flags
 * @param {readonly string[]} lengths The flags that are in metres.
 */
export function inTermsOfFlags(message, flags, lengths) {
  const [subject, option] = /^(\w+)(?:\[\d\])?(?= must be )/.exec(message) ?? []
  if (!subject || flags[option] === undefined) return message
  const rest = message.slice(subject.length)
  return (
    flagOf(option) +
    (lengths.includes(option) ? rest.replace(/\d[\d.]*(e[+-]\d+)?/g, (cm) => `${+cm / 100}`) : rest)
  )
}
