import { convertIndexedToRgb, decode } from 'fast-png'
import { checkSize, readerOf, samplesOfPicture } from './raster.js'
import { messageOf } from './text.js'

/** @import { Encoding, Raster } from './raster.js' */

const SIZE_OFFSET = 16

/** @param {Uint8Array} bytes */
function decodePixels(bytes) {
  try {
    const png = decode(bytes, { checkCrc: true })
    if (!png.palette) return png
    return {
      ...png,
      data: convertIndexedToRgb(png),
      channels: png.palette[0].length,
      depth: 8,
      transparency: undefined,
    }
  } catch (cause) {
    throw new TypeError(`the PNG is damaged or cut short: ${messageOf(cause)}`, { cause })
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {Encoding} [encoding]
 * @returns {Raster}
 */
export function openPNG(bytes, encoding) {
  // A small file can unpack to gigabytes, so its size is checked first.
  if (bytes.length >= SIZE_OFFSET + 8) {
    const header = new DataView(bytes.buffer, bytes.byteOffset + SIZE_OFFSET)
    checkSize({ columns: header.getUint32(0), rows: header.getUint32(4) }, 'scale it down or crop it')
  }
  const { width, height, data, channels, depth, transparency } = decodePixels(bytes)
  if (depth < 8) throw new RangeError(`the PNG has ${depth}-bit samples; save it with 8 or 16 bits`)
  const samples = samplesOfPicture(data, channels, 2 ** depth - 1, encoding)
  if (samples.white) samples.noData = transparency?.[0]
  return { columns: width, rows: height, read: readerOf(samples, width) }
}
