import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A scratch folder in which to run GDAL's programs. It is removed when the process ends. */
const folder = mkdtempSync(join(tmpdir(), 'city-layout-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))

export const pathOf = (name) => join(folder, name)
export const read = (name) => readFileSync(pathOf(name))
export const write = (name, data) => writeFileSync(pathOf(name), data)

/** Runs a command, split at spaces, with any further arguments as they are. */
export function gdal(command, ...rest) {
  const [program, ...args] = command.split(' ')
  return execFileSync(program, [...args, ...rest], {
    cwd: folder,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 30,
  })
}
