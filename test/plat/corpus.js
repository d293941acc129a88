// Audits and draws each network in a folder: JSON files of { roads, options? }, in centimetres.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { subdivide } from '../../js/index.js'
import { toSVG } from '../../js/io/index.js'
import { audit } from './oracle.js'

const LEAST_COVERAGE = 0.995
const OUTPUT = '.build/corpus'

const [folder] = process.argv.slice(2)
if (!folder) throw new Error('Name a folder of networks: make corpus DIR=…')
const files = readdirSync(folder).filter((file) => file.endsWith('.json'))
if (!files.length) throw new Error(`There is no .json file in ${folder}`)
mkdirSync(OUTPUT, { recursive: true })

let failed = 0
for (const file of files) {
  const { roads, options } = JSON.parse(readFileSync(join(folder, file), 'utf8'))
  const plat = subdivide(roads, options)
  const picture = join(OUTPUT, `${basename(file, '.json')}.svg`)
  writeFileSync(picture, toSVG(plat))
  const { faults, coverage } = audit(plat, options)
  if (coverage < LEAST_COVERAGE) faults.push(`coverage is below ${LEAST_COVERAGE}`)
  console.log(
    `${picture}: ${plat.blocks.length} blocks, ${plat.parcels.length} parcels, coverage ${coverage.toFixed(4)}, ${faults.length} faults`,
  )
  for (const fault of faults.slice(0, 10)) console.log(`  ${fault}`)
  failed += faults.length > 0
}
console.log(`corpus: ${files.length - failed} passed, ${failed} failed`)
process.exitCode = failed ? 1 : 0
