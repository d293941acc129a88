// The commands and their flags. Lengths are typed in metres, and parsed to the library's centimetres.

import { createRequire } from 'node:module'
import { Command, InvalidArgumentError, Option } from 'commander'
import { cityDefaults } from '../grid/options.js'
import { FORMATS } from './output.js'

const { version } = createRequire(import.meta.url)('../../package.json')

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i

/**
 * A parser of so many numbers; a lone one is not put in an array.
 * @param {number[]} counts
 * @param {string} example
 */
function numbers(counts, example, scale = 1) {
  return (/** @type {string} */ text) => {
    const words = text.trim().split(/\s*[,x×/]\s*|(?<=\d)-/i)
    if (!counts.includes(words.length) || !words.every((word) => NUMBER.test(word)))
      throw new InvalidArgumentError(`It should be like ${example}.`)
    const values = words.map((word) => +(+word * scale).toPrecision(15))
    return values.length > 1 ? values : values[0]
  }
}

const whole = numbers([1], '12')
const metres = numbers([1], '12.5', 100)
const seed = (/** @type {string} */ text) => (NUMBER.test(text) && Number.isFinite(+text) ? +text : text)

/** @param {Command} command */
function withOutput(command) {
  return command
    .optionsGroup('Output:')
    .option('-o, --output <file>', 'where to write; its extension chooses the format', '-')
    .addOption(new Option('-f, --format <format>', 'by default json on standard output').choices(FORMATS))
    .option('--buildings', 'build on the lots (the default for glb)')
    .option('--no-buildings', 'leave the lots empty')
    .option('--pixels <width>', 'the width of an SVG', whole)
    .option('--layers <names>', 'the layers of GeoJSON, such as parcels,roads', (text) =>
      text.split(/\s*,\s*/),
    )
    .option('--origin <lon,lat>', 'the place on the Earth of the point 0,0', numbers([2], '13.4,52.5'))
    .option('-q, --quiet', 'print nothing but errors')
}

/** @param {Command} command */
function withPlat(command) {
  command
    .option('--crs <system>', 'that of the GeoJSON: EPSG:27700, a PROJ string, WKT, or local for metres')
    .optionsGroup('Lots:')
    .option('--seed <seed>', 'a number or any text', seed)
    .option('--lot-width <least,most>', 'metres of street for each lot', numbers([1, 2], '10,20', 100))
    .option('--lot-depth <m>', 'metres from the street to the back of a lot', metres)
    .option('--options <file>', "JSON with any of the library's options, in centimetres")
    .optionsGroup('Terrain:')
    .option('--terrain <file>', 'a heightmap: PNG, GeoTIFF or ESRI ASCII')
    .option('--terrain-crs <system>', "by default the file's own, or its .prj file's")
    .option('--terrain-cell-size <m>', "the distance between a picture's pixels", metres)
    .option('--terrain-origin <x,z>', "where a picture's bottom left pixel is", numbers([2], '-500,0', 100))
    .option('--terrain-tile <z/x/y>', 'the web map tile that a picture is', numbers([3], '11/385/803'))
    .option('--terrain-encoding <name>', 'grey, terrarium or terrain-rgb')
    .option('--terrain-no-data <value>', 'the number that marks missing cells', numbers([1], '-9999'))
    .option('--height-range <black,white>', 'the heights of a grey picture', numbers([2], '0,250', 100))
    .option('--height-scale <m>', "the height of one unit of the file's numbers", metres)
    .option('--fill-height <m>', 'the height of missing cells; by default filled from around', metres)
  return withOutput(command).option(
    '--bounds <x0,z0,x1,z1>',
    'the window of an SVG or GLB',
    numbers([4], '0,0,500,300', 100),
  )
}

const EXAMPLES = `
Examples:
  city-layout grid --width 48 --depth 32 --seed 7 -o grid.svg
  city-layout generate --size 1500x1000 --pattern suburb -o town.glb
  city-layout generate site.geojson --terrain hills.tif -o town.geojson
  city-layout subdivide streets.geojson --lot-width 8,15 -o lots.svg`

/** @param {(command: import('./types.js').Job['command'], input: string | undefined, flags: any) => Promise<void>} run */
export function defineProgram(run) {
  const program = new Command('city-layout')
    .description('Lays out cities, as SVG, GeoJSON, glTF (.glb) or JSON. Lengths are metres.')
    .version(version)
    .addHelpText('after', EXAMPLES)

  const grid = program
    .command('grid')
    .description('a seeded city on a grid of cells')
    .option('--width <cells>', 'from west to east', whole, 48)
    .option('--depth <cells>', 'from south to north', whole, 32)
    .option('--seed <seed>', 'a number or any text', seed, cityDefaults.seed)
    .option('--block-min <cells>', 'the narrowest block', whole, cityDefaults.blockMin)
    .option('--block-max <cells>', 'blocks wider than this are split', whole, cityDefaults.blockMax)
    .option('--lot-width <least,most>', 'cells of street for each lot', numbers([1, 2], '1,2'), [
      ...cityDefaults.lotWidth,
    ])
    .option('--lot-depth <cells>', 'from the street to the back of a lot', whole, cityDefaults.lotDepth)
    .option('--no-ring', 'leave out the road round the edge')
    .option('--window <x,z,width,depth>', 'only this part of the grid', numbers([4], '0,0,20,20'))
    .addOption(
      new Option('--cell-size <m>', 'the side of a cell on the ground').argParser(metres).default(1000, '10'),
    )
  withOutput(grid).action((flags) => run('grid', undefined, flags))

  const generate = program
    .command('generate')
    .description('streets and lots for a piece of land')
    .argument(
      '[outline]',
      'GeoJSON with the land as a polygon, and any water and parks; - for standard input',
    )
    .option(
      '--size <width>x<depth>',
      'a rectangle of land, instead of a file',
      numbers([2], '1500x1000', 100),
    )
    .option('--pattern <name>', 'organic (the default), grid, radial or suburb')
    .option('--block-length <m>', 'the length of street between junctions to aim for', metres)
  withPlat(generate).action((input, flags) => run('generate', input, flags))

  const subdivide = program
    .command('subdivide')
    .description('blocks and lots for a network of roads')
    .argument('[roads]', 'GeoJSON, or JSON with { roads } in centimetres; - for standard input')
    .option('--boundary <file>', 'GeoJSON with a polygon that lots must stay inside')
  withPlat(subdivide).action((input, flags) => run('subdivide', input, flags))

  return program
}
