import { accessSync, constants, statSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { dirname, extname } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { concerning, explain, flagOf } from './errors.js'

/** @import { Flags, Format } from './types.js' */

/** @type {readonly Format[]} */
export const FORMATS = ['svg', 'geojson', 'glb', 'json']
/** The formats that each flag affects. */
const FORMAT_FLAGS = { pixels: ['svg'], bounds: ['svg', 'glb'], layers: ['geojson'] }

/**
 * @param {Flags} flags
 * @returns {Format}
 */
export function formatOf(flags) {
  const { output } = flags
  const extension = output === '-' ? 'json' : extname(output).slice(1).toLowerCase()
  const format = flags.format ?? FORMATS.find((name) => name === extension)
  if (!format) throw new Error(`${output}: end the name in one of .${FORMATS.join(', .')}, or give --format`)
  for (const [flag, formats] of Object.entries(FORMAT_FLAGS))
    if (flags[flag] !== undefined && !formats.includes(format))
      throw new Error(`${flagOf(flag)} is for ${formats.join(' and ')}, but the output is ${format}`)
  return format
}

/** @param {string} path */
const statOf = (path) => statSync(path, { bigint: true, throwIfNoEntry: false })

/**
 * Finds, before any work is done, what would stop the result from being written.
 * @param {string} output
 * @param {Format} format
 * @param {(string | undefined)[]} inputs
 */
export function checkOutput(output, format, inputs) {
  if (output === '-') {
    if (format === 'glb' && process.stdout.isTTY) throw new Error('GLB is binary; give --output, or a pipe')
    return
  }
  let existing
  try {
    existing = statOf(output)
    accessSync(existing ? output : dirname(output), constants.W_OK)
  } catch (cause) {
    throw new Error(`${output}: cannot be written: ${explain(cause)}`, { cause })
  }
  if (existing?.isDirectory()) throw new Error(`${output}: is a folder; name a file in it`)
  for (const input of inputs.map((path) => path && statOf(path)))
    if (input && input.isFile() && input.ino === existing?.ino && input.dev === existing.dev)
      throw new Error(`${output}: is an input too, and would be lost; name another file`)
}

/** @param {Uint8Array} bytes */
function writeToStandardOutput(bytes) {
  return new Promise((resolve, reject) => {
    // A reader such as `head` may stop early, which is no failure.
    process.stdout.on('error', (error) => (error.code === 'EPIPE' ? resolve(undefined) : reject(error)))
    process.stdout.write(bytes, (error) => error || resolve(undefined))
  })
}

/**
 * A file is replaced whole or not at all. Pipes and devices are written to as they are.
 * @param {string} output
 * @param {Uint8Array} bytes
 */
export function writeOutput(output, bytes) {
  if (output === '-') return concerning('standard output', () => writeToStandardOutput(bytes))
  const write = statOf(output)?.isFile() === false ? writeFile : writeFileAtomic
  return concerning(output, () => write(output, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)))
}
