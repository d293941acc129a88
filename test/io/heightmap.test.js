import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { encode } from 'fast-png'
import { writeArrayBuffer } from 'geotiff'
import { describe, expect, it } from 'vitest'
import { elevationAt } from '../../js/index.js'
import { fromGeoJSON, readHeightmap } from '../../js/io/index.js'
import { asciiGrid, line } from './helpers.js'

const readText = (text, options) => readHeightmap(Buffer.from(text), options)
const png = (data, rest) =>
  encode({ width: 2, height: 2, channels: data.length / 4, depth: 8 * data.BYTES_PER_ELEMENT, data, ...rest })
const heightsOf = async (bytes, options) => [
  ...(await readHeightmap(bytes, { cellSize: 100, ...options })).heights,
]
const placeOf = (position, options) => fromGeoJSON(line([position, position]), options).roads[0].points[0]

describe('pictures', () => {
  const GREY = png(Uint8Array.of(0, 51, 102, 255))
  const heightRange = [1000, 2000]

  it('puts the top row north', async () => {
    expect(await readHeightmap(GREY, { cellSize: 500, heightRange, origin: [-70, 30] })).toEqual({
      columns: 2,
      rows: 2,
      cellSize: 500,
      origin: [-70, 30],
      heights: Float32Array.of(1400, 2000, 1000, 1200),
      georeference: 'local',
      filled: 0,
    })
  })

  it.each([
    ['16 bits', png(Uint16Array.of(0, 51 * 257, 102 * 257, 65535))],
    ['grey saved as RGB', png(Uint8Array.from([0, 51, 102, 255].flatMap((grey) => [grey, grey, grey])))],
    ['grey with alpha', png(Uint8Array.of(0, 255, 51, 255, 102, 255, 255, 255))],
    [
      'a palette',
      png(Uint8Array.of(3, 2, 1, 0), { palette: [255, 102, 51, 0].map((grey) => [grey, grey, grey]) }),
    ],
    ['a view of a larger buffer', Uint8Array.of(9, ...GREY, 9).subarray(1, -1)],
  ])('reads %s', async (_, bytes) => {
    expect((await heightsOf(bytes, { heightRange })).map(Math.round)).toEqual([1400, 2000, 1000, 1200])
  })

  it('tells Terrarium from Terrain-RGB, and fills transparent pixels', async () => {
    const terrarium = png(Uint8Array.of(128, 0, 0, 255, 128, 1, 128, 255, 127, 255, 0, 255, 9, 9, 9, 0))
    expect(await heightsOf(terrarium, { fillHeight: 7 })).toEqual([-100, 7, 0, 150])
    const terrainRGB = png(Uint8Array.of(1, 134, 160, 1, 134, 161, 1, 134, 170, 1, 135, 160))
    expect((await heightsOf(terrainRGB)).map(Math.round)).toEqual([100, 2560, 0, 10])
  })

  it('places a web map tile, at its size on the ground', async () => {
    const side = 64
    const data = Uint8Array.from(
      { length: 3 * side * side },
      (_, i) => [128, Math.floor(i / 3) % side, 4 * Math.floor(i / 3 / side)][i % 3],
    )
    const terrain = await readHeightmap(encode({ width: side, height: side, channels: 3, data }), {
      tile: [12, 2200, 1343],
    })
    const longitude = ((2200 + 10.5 / side) / 4096) * 360 - 180
    const latitude = (Math.atan(Math.sinh(Math.PI * (1 - (1343 + 20.5 / side) / 2048))) * 180) / Math.PI
    const point = placeOf([longitude, latitude], { georeference: terrain.georeference })
    expect(elevationAt(terrain, point)).toBeCloseTo(100 * (10 + 80 / 256), 0)
    expect(terrain.cellSize / 100).toBeCloseTo(93, 0)
  })

  it.each([
    [GREY, { heightRange }, /how much ground it covers; give `cellSize`/],
    [GREY, { cellSize: 100 }, /give `heightRange`.*or `heightScale`/],
    [GREY, { cellSize: 100, heightRange, heightScale: 1 }, /not both/],
    [GREY, { cellSize: 100, heightRange, georeference: { longitude: 0, latitude: 0 } }, /give `origin`/],
    [GREY, { cellSize: 100, encoding: 'terrarium' }, /not 8-bit colour/],
    [GREY, { tile: [1, 2, 0] }, /tile's x must be a whole number from 0 to 1/],
    [GREY, { cellsize: 100 }, /did you mean "cellSize"/],
    [GREY.subarray(0, 50), {}, /PNG is damaged/],
    [GREY.with(17, 1).with(21, 1), {}, /65538 × 65538 samples/],
    [
      png(Uint8Array.of(250, 0, 0, 0, 200, 0, 0, 0, 9, 1, 1, 1)),
      {},
      /neither Terrarium nor Terrain-RGB.*`encoding`/,
    ],
    [Uint8Array.of(0xff, 0xd8, 0xff, 0xe0), {}, /should be a PNG, a TIFF or an ESRI ASCII grid/],
    ['height.png', {}, /must be a file's contents/],
    [new Uint8Array(), {}, /the file is empty/],
  ])('says what it cannot know: %#', async (bytes, options, message) => {
    await expect(readHeightmap(bytes, options)).rejects.toThrow(message)
  })
})

describe('ESRI ASCII grids', () => {
  const SMALL = { columns: 3, rows: 2, west: 1000, south: 2000, cell: 10 }
  const small = asciiGrid(SMALL, (column, row) => column - 10.5 * row)

  it('puts samples at the middles of cells', async () => {
    expect(await readText(small)).toMatchObject({
      origin: [100_500, 200_500],
      cellSize: 1000,
      heights: Float32Array.of(-1050, -950, -850, 0, 100, 200),
    })
  })

  it.each([
    ['CRLF, tabs and a byte-order mark', `\ufeff${small.replaceAll('\n', '\r\n').replaceAll(' ', '\t')}`],
    ['capitals', small.toUpperCase()],
    ['decimal commas', small.replaceAll('.', ',')],
    [
      'centres',
      small.replace('xllcorner 1000', 'xllcenter 1005').replace('yllcorner 2000', 'yllcenter 2005'),
    ],
    ['dx and dy', small.replace('cellsize 10', 'dx 10\ndy 10')],
    ['no NODATA_value, and rows run together', small.replace('NODATA_value -9999\n0 1 2\n', '0 1 2 ')],
    ['exponents', small.replace('-10.5', '-1.05e+01')],
  ])('reads %s', async (_, text) => {
    expect(await readText(text)).toEqual(await readText(small))
  })

  it.each([-9999, 0.1, -3.4028234663852886e38, 'nan'])(
    'fills cells marked %s with the slope around',
    async (noData) => {
      const isHole = (column, row) => column > 8 && column < 25 && row > 5 && row < 20
      const grid = { ...SMALL, columns: 40, rows: 30, noData }
      const { heights, filled } = await readText(
        asciiGrid(grid, (column, row) => (isHole(column, row) ? noData : column)),
      )
      expect(filled).toBe(16 * 14)
      heights.forEach((height, i) => expect(Math.abs(height - 100 * (i % 40))).toBeLessThan(25))
    },
  )

  it.each([-105.5, 179.97, 254.5])('lines up cells in degrees at longitude %d with GeoJSON', async (west) => {
    const cell = 1 / 1200
    const text = asciiGrid(
      { columns: 90, rows: 70, west, south: 60, cell },
      (column, row) => 3 * column + 5 * row,
    )
    const position = [west + 70.5 * cell, 60 + (70 - 12.5) * cell]
    const { georeference } = fromGeoJSON(line([position, [west, 60]]))
    const point = placeOf(position, { georeference })
    const whole = await readText(text, { georeference })
    const bounds = [point[0] - 20_000, point[1] - 20_000, point[0] + 20_000, point[1] + 20_000]
    const part = await readText(text, { georeference, bounds, cellSize: 2000 })
    for (const terrain of [whole, part])
      expect(Math.abs(elevationAt(terrain, point) - 27_000)).toBeLessThan(3)
    expect(whole.cellSize / 100).toBeCloseTo(46.5, 0)
    expect(part.columns).toBeLessThan(30)
    expect(elevationAt(part, bounds.slice(0, 2))).toBeCloseTo(elevationAt(whole, bounds.slice(0, 2)), -1)
  })

  it.each([
    [small.replace(' 2\n-', '\n-'), {}, /promises 3 × 2 = 6 heights, but it has 5/],
    [`${small}4`, {}, /but it has 7/],
    [small.replace('-9.5', 'abc'), {}, /"abc" on line 8/],
    [small.replace('-9.5', '-'), {}, /"-" on line 8/],
    [small.replace('cellsize 10\n', ''), {}, /no valid cellsize/],
    [small.replace('ncols 3', 'ncols 3000000000'), {}, /may have/],
    [
      small,
      { georeference: { longitude: 0, latitude: 0 } },
      /does not say in what coordinate system; give `crs`/,
    ],
    [small, { crs: 'EPSG:2263' }, /in feet.*`heightScale`/],
    [small, { bounds: [0, 0, 100, 100] }, /covers none/],
    [small, { heightRange: [0, 1] }, /for grey pictures/],
    [asciiGrid({ ...SMALL, west: 0, south: 0, cell: 0.05 }, () => 1), {}, /degrees or metres; give `crs`/],
    [asciiGrid(SMALL, () => -9999), {}, /no cell of the heightmap has data/],
    [asciiGrid(SMALL, () => 5e6), {}, /check `noData`/],
  ])('refuses what is broken or unclear: %#', async (text, options, message) => {
    await expect(readText(text, options)).rejects.toThrow(message)
  })
})

describe('GeoTIFF', () => {
  const SIDE = 40
  const values = Float32Array.from(
    { length: SIDE * SIDE },
    (_, i) => 2 * (i % SIDE) + 3 * Math.floor(i / SIDE),
  )
  const tiff = (tags, data = values) =>
    writeArrayBuffer(data, {
      width: SIDE,
      height: SIDE,
      ModelPixelScale: [10, 10, 0],
      ModelTiepoint: [0, 0, 0, 700_000, 5_800_000, 0],
      GTModelTypeGeoKey: 1,
      ProjectedCSTypeGeoKey: 32633,
      ...tags,
    })

  it.each([
    ['cells', {}, 2 * 9.5 + 3 * 19.5],
    ['points', { GTRasterTypeGeoKey: 2 }, 2 * 10 + 3 * 20],
    ['feet', { VerticalUnitsGeoKey: 9002 }, 0.3048 * (2 * 9.5 + 3 * 19.5)],
  ])('lines up %s in a turned grid with GeoJSON', async (_, tags, metres) => {
    const terrain = await readHeightmap(tiff(tags))
    const point = placeOf([700_100, 5_799_800], { crs: 32633, georeference: terrain.georeference })
    expect(elevationAt(terrain, point)).toBeCloseTo(100 * metres, 0)
  })

  it('is read in a worker thread that has no workerData', async () => {
    const worker = new Worker(
      `const { parentPort } = require('node:worker_threads')
      parentPort.once('message', async ([library, bytes]) =>
        parentPort.postMessage(await (await import(library)).readHeightmap(bytes)))`,
      { eval: true },
    )
    worker.postMessage([new URL('../../js/io/index.js', import.meta.url).href, tiff({})])
    const [{ heights }] = await once(worker, 'message')
    expect([...heights]).toEqual([...(await readHeightmap(tiff({}))).heights])
  })

  it("fills the file's no-data cells", async () => {
    expect((await readHeightmap(tiff({ GDAL_NODATA: '-5' }, values.with(77, -5)))).filled).toBe(1)
  })

  it('refuses what is broken or unclear', async () => {
    await expect(readHeightmap(tiff({}).slice(0, 60))).rejects.toThrow(/TIFF is damaged/)
    await expect(readHeightmap(tiff({}).slice(0, 3000))).rejects.toThrow(/TIFF is damaged/)
    await expect(readHeightmap(tiff({}, Uint8Array.from(values)))).rejects.toThrow(/`heightRange`/)
    await expect(readHeightmap(tiff({ ProjectedCSTypeGeoKey: 1234 }))).rejects.toThrow(/unknown; give `crs`/)
    await expect(readHeightmap(tiff({}), { georeference: 'local' })).rejects.toThrow(/place on the Earth/)
  })
})
