// Runs each *.bench.js here, or those named on the command line, in a process of its own.
import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'

const folder = fileURLToPath(new URL('.', import.meta.url))
const all = readdirSync(folder).flatMap((file) => /^(.*)\.bench\.js$/.exec(file)?.[1] ?? [])
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`)
for (const name of chosen) {
  if (!all.includes(name)) throw new Error(`No benchmark "${name}"; there are: ${all.join(', ')}`)
  console.log(`\n# ${name}`)
  execFileSync(process.execPath, ['--expose-gc', `${folder}${name}.bench.js`], { stdio: 'inherit' })
}
