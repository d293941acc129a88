import { execFile } from 'node:child_process'
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { encode } from 'fast-png'
import { writeArrayBuffer } from 'geotiff'
import { validateBytes } from 'gltf-validator'
import { describe, expect, it } from 'vitest'
import { cityLayout, generateCity, subdivide } from '../../js/index.js'
import { fromGeoJSON, toGeoJSON, toSVG } from '../../js/io/index.js'
import { useTemporaryFolder } from '../browser/site.js'
import { asciiGrid, closed, collection, feature, line, polygon, rectangle } from '../io/helpers.js'

const MAIN = fileURLToPath(new URL('../../js/cli/main.js', import.meta.url))
const cwd = useTemporaryFolder()
const read = (name) => readFileSync(join(cwd, name))
const write = (name, data) => writeFileSync(join(cwd, name), data.type ? JSON.stringify(data) : data)
const throughJSON = (value) => JSON.parse(JSON.stringify(value))

function run(args, input = '') {
  return new Promise((resolve) => {
    const done = (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr: stderr.replace(/^.*… \d+ s\n/gm, '') })
    execFile(process.execPath, [MAIN, ...args.split(' ')], { cwd, maxBuffer: 2 ** 28 }, done).stdin.end(input)
  })
}

const SITE = rectangle(13.4, 52.5, 0.006, 0.004)
const streets = collection(line(closed(SITE), { highway: 'residential' }), feature('Point', SITE[0]))
write('streets.geojson', streets)
write(
  'site.geojson',
  collection(polygon(SITE), polygon(rectangle(13.402, 52.501, 0.001, 0.001), { natural: 'water' })),
)
write('bow-tie.geojson', polygon([SITE[0], SITE[1], SITE[3], SITE[2]]))
write(
  'metres.geojson',
  line([
    [390_000, 5_818_000],
    [390_300, 5_818_000],
  ]),
)
write('grey.png', encode({ width: 2, height: 2, channels: 1, data: Uint8Array.of(0, 1, 2, 3) }))
const hill = asciiGrid({ columns: 40, rows: 40, west: 391_000, south: 5_817_400, cell: 30 }, () => 77)
write('bare.asc', hill)
write('hill.asc', hill)
write('hill.prj', '+proj=utm +zone=33 +datum=WGS84')

describe.concurrent('results', () => {
  it('writes the grid city that the library makes, and one line about it', async () => {
    const city = cityLayout({ width: 30, depth: 20, seed: 7, lotWidth: [2, 3], ring: false })
    const { status, stderr } = await run(
      'grid --width 30 --depth 20 --seed 7 --lot-width 2-3 --no-ring -o Grid.SVG',
    )
    expect([status, read('Grid.SVG').toString()]).toEqual([0, toSVG(city)])
    expect(stderr).toMatch(new RegExp(`^.*, ${city.lots.length} lots → Grid.SVG\n$`))
  })

  it("puts a grid city's own lots on the ground", async () => {
    const { stdout } = await run('grid --width 20 --depth 20 --cell-size 8 -f geojson --layers parcels')
    const areas = JSON.parse(stdout).features.map(({ properties }) => properties.area)
    expect(areas).toEqual(cityLayout({ width: 20, depth: 20 }).lots.map((lot) => 64 * lot.width * lot.depth))
  })

  it('subdivides from standard input to standard output, with lengths in metres', async () => {
    const { stdout, stderr } = await run(
      'subdivide --lot-depth 20.5 --seed elm -f geojson',
      JSON.stringify(streets),
    )
    const { roads, georeference } = fromGeoJSON(streets)
    expect(JSON.parse(stdout)).toEqual(
      toGeoJSON(subdivide(roads, { lotDepth: 2050, seed: 'elm' }), { georeference }),
    )
    expect(stderr).toMatch(/^1 road, 1 block, \d+ parcels \(1 feature skipped\) → standard output\n$/)
  })

  it('generates on an outline and its obstacles, and reads its own JSON back', async () => {
    const { stdout, stderr } = await run('generate site.geojson --pattern grid -q')
    const { outlines, obstacles, georeference } = fromGeoJSON(read('site.geojson'))
    const plat = generateCity({ boundary: outlines[0], obstacles, pattern: 'grid' })
    expect([JSON.parse(stdout), stderr]).toEqual([throughJSON({ ...plat, georeference }), ''])
    const again = JSON.parse((await run('subdivide -', stdout)).stdout)
    expect([again.roads, again.georeference]).toEqual([throughJSON(plat.roads), georeference])
  })

  it('keeps zones in its JSON, so that reading it back gives the same lots', async () => {
    write('zoned.geojson', collection(line(closed(SITE)), polygon(SITE, { landuse: 'industrial' })))
    const { stdout } = await run('subdivide zoned.geojson')
    expect(JSON.parse(stdout).parcels.some(({ zone }) => zone === 'industrial')).toBe(true)
    expect((await run('subdivide', stdout)).stdout).toBe(stdout)
  })

  it('reads a GeoTIFF', async () => {
    const tags = { width: 2, height: 2, ModelPixelScale: [400, 400, 0], GTModelTypeGeoKey: 1 }
    const place = { ModelTiepoint: [0, 0, 0, 391_000, 5_818_000, 0], ProjectedCSTypeGeoKey: 32633 }
    write('hill.tif', new Uint8Array(writeArrayBuffer(Float32Array.of(1, 2, 3, 4), { ...tags, ...place })))
    expect(await run('generate --size 200x100 --terrain hill.tif -q')).toMatchObject({
      status: 0,
      stderr: '',
    })
  })

  it('takes a closed line as the land, and options from a file', async () => {
    write('options.json', '{ "rules": { "maxFloors": 7, "minFloors": 7 } }')
    const { stdout } = await run('generate streets.geojson --options options.json --buildings')
    expect(JSON.parse(stdout).parcels.find(({ building }) => building).building.floors).toBe(7)
  })

  it('lays a valid GLB on terrain, whose system a .prj file gives', async () => {
    expect((await run('subdivide streets.geojson --terrain hill.asc -o hill.glb')).status).toBe(0)
    const bytes = read('hill.glb')
    expect((await validateBytes(bytes)).issues.numErrors).toBe(0)
    const { meshes, accessors } = JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12)))
    const roof = meshes.find(({ name }) => name === 'roof').primitives[0].attributes.POSITION
    expect(accessors[roof].min[1]).toBeGreaterThan(79)
  })

  it('puts a rectangle in the middle of terrain that has no place on the Earth', async () => {
    const { boundary } = JSON.parse((await run('generate --size 200x100 --terrain bare.asc')).stdout)
    expect(boundary.polygon).toContainEqual([39_150_000, 581_795_000])
  })

  it('writes through a link', async () => {
    write('target.svg', 'old')
    symlinkSync('target.svg', join(cwd, 'link.svg'))
    await run('grid -o link.svg')
    expect(lstatSync(join(cwd, 'link.svg')).isSymbolicLink()).toBe(true)
    expect(read('target.svg').toString()).toMatch(/^<svg/)
  })

  it('has help', async () => {
    expect((await run('--help')).stdout).toMatch(/grid[^]*generate[^]*subdivide[^]*Examples/)
  })
})

describe.concurrent('errors', () => {
  it.each(
    [
      ['subdivide missing.geojson', /missing.geojson: no such file/],
      ['subdivide', /standard input: the file is empty/],
      ['subdivide metres.geojson', /metres.geojson: .*may be metres; give --crs/],
      ['subdivide metres.geojson --crs EPSG:1', /"EPSG:1" is unknown; give --crs/],
      ['subdivide site.geojson', /it has no roads/],
      ['subdivide streets.geojson --lot-depth 1', /--lot-depth must be a number from 3 to 1000, but is 1$/m],
      ['subdivide streets.geojson --terrain bare.asc', /bare.asc: .*give --terrain-crs/],
      ['generate bow-tie.geojson', /crosses itself.*longitude 13.403\d*, latitude 52.50[12]/],
      ['generate --size 300x300 --terrain grey.png', /give --terrain-cell-size.*--terrain-tile/],
      ['generate --size 300x300 --terrain grey.png --terrain-cell-size 500', /give --height-range/],
      ['generate --size 300', /should be like 1500x1000/],
      ['grid --block-min 0', /--block-min must be a whole number/],
    ].map((row, i) => [...row, `kept-${i}.glb`]),
  )('%s names the cause, and keeps the old file', async (args, message, output) => {
    write(output, 'old')
    const { status, stdout, stderr } = await run(`${args} -o ${output}`)
    expect(stderr).toMatch(/^error: .*\n$/)
    expect(stderr).toMatch(message)
    expect([status, stdout, read(output).toString()]).toEqual([1, '', 'old'])
    expect(readdirSync(cwd).filter((name) => name.startsWith(output))).toEqual([output])
  })

  it.each([
    ['grid -o city.png', /\.svg, \.geojson, \.glb, \.json, or give --format/],
    ['grid -o nowhere/city.svg', /cannot be written: no such file or directory/],
    ['subdivide streets.geojson -o ./streets.geojson', /is an input too/],
    ['grid --pixels 0 -f svg', /--pixels must be/],
    ['generate --size 300x300 --height-scale 1', /--height-scale needs --terrain/],
    ['grid --pixels 900 -o city.json', /--pixels is for svg/],
  ])('%s is refused', async (args, message) => {
    expect(await run(args)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) })
  })
})
