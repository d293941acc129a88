// Audits, edits and draws each network in a folder: JSON files of { roads, options? }, in centimetres.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { subdivide } from '../../js/index.js'
import { FARTHEST } from '../../js/geometry/shapes.js'
import { toSVG } from '../../js/io/index.js'
import { LivePlat } from '../../js/plat/live-plat.js'
import { randomOf } from '../streets/lands.js'
import { audit } from './oracle.js'

const LEAST_COVERAGE = 0.995
const EDITS = 25
const OUTPUT = '.build/corpus'

/** Whether removing roads one by one leaves the parcels that a full run gives. */
function editsAgree({ roads }, options) {
  const random = randomOf(1)
  const left = [...roads]
  const live = new LivePlat(options)
  live.edit({ add: roads })
  for (let i = 0; i < EDITS && left.length; i++)
    live.edit({ remove: [left.splice(random(0, left.length), 1)[0].id] })
  const { parcels } = subdivide(left, options)
  return (
    live.parcelsNear([-FARTHEST, -FARTHEST, FARTHEST, FARTHEST]).length === parcels.length &&
    parcels.every((parcel) => isDeepStrictEqual(live.parcel(parcel.id), parcel))
  )
}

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
  if (!editsAgree(plat, options)) faults.push('edits give other parcels than a full run')
  console.log(
    `${picture}: ${plat.blocks.length} blocks, ${plat.parcels.length} parcels, coverage ${coverage.toFixed(4)}, ${faults.length} faults`,
  )
  for (const fault of faults.slice(0, 10)) console.log(`  ${fault}`)
  failed += faults.length > 0
}
console.log(`corpus: ${files.length - failed} passed, ${failed} failed`)
process.exitCode = failed ? 1 : 0
