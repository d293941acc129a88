// Fails unless a file has the SHA-256 given.
//   check-sha256.js <hex digest> <file>
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'

const [expected, file] = process.argv.slice(2)
const found = createHash('sha256').update(readFileSync(file)).digest('hex')
if (found !== expected) throw new Error(`${file} has SHA-256 ${found}, not ${expected}`)
