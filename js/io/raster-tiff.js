import { fromArrayBuffer } from 'geotiff'
import { crsOfGeoKeys, heightUnitOfGeoKeys } from './crs.js'
import { northUp, samplesOfPicture } from './raster.js'
import { messageOf } from './text.js'

/** @import { GeoTIFFImage } from 'geotiff' */
/** @import { Patch } from '../terrain/terrain.js' */
/** @import { Affine, Encoding, Raster, Samples } from './raster.js' */

const PIXEL_IS_POINT = 2
const UNSIGNED = 1
const RGB_PHOTOMETRIC = 2
const ALPHAS = [1, 2]
const [METRE, FOOT, US_FOOT] = [100, 30.48, 120_000 / 3937]
/** @type {[RegExp, number][]} Centimetres, by GDAL's name for a band's unit. */
const UNIT_NAMES = [
  [/^(m|met(er|re)s?)$/i, METRE],
  [/^(cm|centimet)/i, 1],
  [/^us.*(ft|foot|feet)/i, US_FOOT],
  [/^(ft|foot|feet)$/i, FOOT],
]

/**
 * @template T
 * @param {() => Promise<T>} work
 */
async function decoding(work) {
  try {
    return await work()
  } catch (cause) {
    throw new TypeError(`the TIFF is damaged, cut short or of an unknown kind: ${messageOf(cause)}`, {
      cause,
    })
  }
}

/**
 * @param {GeoTIFFImage} image
 * @param {Record<string, any>} keys
 * @returns {Affine | undefined}
 */
function affineOf({ fileDirectory }, keys) {
  const [matrix, tie, scale] = /** @type {const} */ ([
    'ModelTransformation',
    'ModelTiepoint',
    'ModelPixelScale',
  ]).map((tag) => fileDirectory.getValue(tag))
  const half = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0 : 0.5
  if (tie && scale)
    return northUp(
      tie[3] + (half - tie[0]) * scale[0],
      tie[4] - (half - tie[1]) * scale[1],
      scale[0],
      scale[1],
    )
  if (!matrix) return undefined
  const [xPerColumn, xPerRow, , x, yPerColumn, yPerRow, , y] = matrix
  return {
    x: x + half * (xPerColumn + xPerRow),
    y: y + half * (yPerColumn + yPerRow),
    xPerColumn,
    xPerRow,
    yPerColumn,
    yPerRow,
  }
}

/**
 * The scale and offset of a band, as far as the file settles them.
 * @param {GeoTIFFImage} image
 * @param {Record<string, any>} keys
 * @param {boolean} isPicture Whether the numbers may be shades rather than heights.
 */
async function verticalOf(image, keys, isPicture) {
  const { SCALE, OFFSET = 0, UNITTYPE = '' } = (await image.getGDALMetadata(0)) ?? {}
  const named = heightUnitOfGeoKeys(keys) ?? UNIT_NAMES.find(([name]) => name.test(String(UNITTYPE)))?.[1]
  if (isPicture && !named && !SCALE) return {}
  const unit = named ?? METRE
  return { scale: unit * Number(SCALE ?? 1), offset: unit * Number(OFFSET), assumesMetres: !named }
}

/**
 * @param {Uint8Array} bytes
 * @param {Encoding} [encoding]
 * @returns {Promise<Raster>}
 */
export async function openTIFF(bytes, encoding) {
  const isWhole = bytes.byteLength === bytes.buffer.byteLength
  const buffer = /** @type {ArrayBuffer} */ (isWhole ? bytes.buffer : bytes.slice().buffer)
  const image = await decoding(async () => (await fromArrayBuffer(buffer)).getImage())
  /** @type {Record<string, any>} */
  const keys = (await decoding(async () => image.getGeoKeys())) ?? {}
  const affine = affineOf(image, keys)
  const bits = image.getBitsPerSample()
  const white = image.getSampleFormat() === UNSIGNED ? 2 ** bits - 1 : 1
  const isRGB = image.fileDirectory.getValue('PhotometricInterpretation') === RGB_PHOTOMETRIC

  const channels = (isRGB ? 3 : 1) + +ALPHAS.includes(image.fileDirectory.getValue('ExtraSamples')?.[0] ?? 0)
  // geotiff.js undoes the predictor in the wrong byte order, and gives wrong heights with no error.
  if (!image.littleEndian && bits > 8 && ((await image.fileDirectory.loadValue('Predictor')) ?? 1) > 1)
    throw new TypeError('a big-endian TIFF with a predictor cannot be read; rewrite it with gdal_translate')

  /** @type {(patch: Patch) => Promise<Samples>} */
  async function read({ column, row, columns, rows }) {
    const window = [column, row, column + columns, row + rows]
    const samples = [0, 1, 2, 3].slice(0, channels)
    const pixels = await decoding(() => image.readRasters({ window, samples, interleave: true }))
    const picture = samplesOfPicture(pixels, channels, white, encoding)
    if (picture.scale) return picture
    const noData = image.getGDALNoData() ?? undefined
    return { ...picture, noData, ...(await verticalOf(image, keys, !affine || bits <= 8)) }
  }

  const isPlaced = keys.ProjectedCSTypeGeoKey ?? keys.GeographicTypeGeoKey
  const crs = () => (isPlaced ? crsOfGeoKeys(keys) : undefined)
  return { columns: image.getWidth(), rows: image.getHeight(), affine, crs, read }
}
