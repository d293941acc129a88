import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { refuse } from '../base/check.js'

/** @typedef {ArrayBuffer | ArrayBufferView} Bytes */

/** @param {unknown} value */
export const isBytes = (value) =>
  ArrayBuffer.isView(value) || Object.prototype.toString.call(value) === '[object ArrayBuffer]'

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
export function checkBytes(name, bytes) {
  if (!isBytes(bytes)) refuse(name, bytes, "a file's contents, as a Uint8Array or an ArrayBuffer")
  return ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes)
}

/**
 * @param {Uint8Array} bytes
 * @param {string} expected What the file should have been.
 */
export function decodeText(bytes, expected) {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch (cause) {
    if (!(cause instanceof TypeError))
      throw new RangeError('the file is too large to read as text', { cause })
    const advice = 'unpack it if it is compressed, or save it as UTF-8'
    throw new TypeError(`the file should be ${expected}, but is not Unicode text: ${advice}`, { cause })
  }
}

/** Libraries throw strings as well as errors. */
export const messageOf = (/** @type {unknown} */ error) =>
  error instanceof Error ? error.message : String(error)

/** Where one value of a JSON text sequence ends and the next begins. Valid JSON holds no such place. */
const BETWEEN_VALUES = /(?<=\})[ \t\r]*\n\s*\u001e?(?=\{)/ // oxlint-disable-line no-control-regex

/**
 * Parses JSON. A sequence of objects, one on each line, becomes an array.
 * @param {string | Bytes} source
 * @returns {any}
 */
export function parseJSON(source) {
  const text = (typeof source === 'string' ? source : decodeText(checkBytes('source', source), 'JSON')).trim()
  if (!text) throw new TypeError('the file is empty')
  if (text.startsWith('<'))
    throw new TypeError('the file is XML or HTML, not JSON; convert .osm, GPX or KML to GeoJSON with ogr2ogr')
  if (typeof source === 'string' && /^[^{[\n]*\.(geo)?json$/i.test(text))
    refuse('source', source, "a file's contents, not its name")
  try {
    return JSON.parse(text)
  } catch (cause) {
    const values = text.slice(+text.startsWith('\u001e')).split(BETWEEN_VALUES)
    if (values.length > 1 || text.startsWith('\u001e'))
      return values.map((value, i) => {
        try {
          return JSON.parse(value)
        } catch (error) {
          throw new TypeError(`record ${i + 1} of the file is not valid JSON: ${messageOf(error)}`)
        }
      })
    const reason = messageOf(cause).replace(
      /at position (\d+).*/,
      (_, position) => `on line ${text.slice(0, +position).split('\n').length}`,
    )
    throw new TypeError(`the file is not valid JSON: ${reason.replace(/\s+/g, ' ')}`, { cause })
  }
}
