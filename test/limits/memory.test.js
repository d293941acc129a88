// Runs out of real wasm memory, in a Node that allows each instance 16 MB.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

const PRELUDE = `
  import * as core from 'city-layout'
  const square = (side) => [[0, 0], [side, 0], [side, side], [0, side]]
  const road = (length) => ({ points: [[0, 0], [length, 0]] })
  const flat = (side) => ({ columns: side, rows: side, cellSize: 100, origin: [0, 0], heights: new Float32Array(side * side) })
  const town = core.subdivide([road(20_000)])
  const surveyor = new core.Surveyor({ sketches: [road(20_000)] })`

/** Each is a job of a given size, a size that fits, and one that does not. */
const JOBS = [
  ['(width) => core.cityLayoutBuffers({ width, depth: width })', 40, 4096],
  ['(length) => core.subdivide([road(length)])', 20_000, 2e8],
  ['(side) => core.generateCity({ boundary: square(side) })', 30_000, 1e6],
  ['(side) => core.platMesh(town, { terrain: flat(side), ground: true })', 10, 1000],
  ['(columns) => core.generateTerrain({ columns })', 10, 4096],
  ['(length) => core.evaluateGrade(road(length), flat(10))', 500, 1e8],
  ["(length) => core.savePlan({ name: 'Plan', sketches: [{ stroke: square(1), properties: { note: 'x'.repeat(length) } }] })", 10, 2e7],
  ['(length) => [surveyor.commit({ id: \'new\', points: [[0, 0], [0, length]] }), surveyor.plat, surveyor.undo(), surveyor.canUndo]', 20_000, 2e8],
] // prettier-ignore

test('running out of memory is a RangeError that says so, after which the same call gives what it gave before', async () => {
  const program = `${PRELUDE}
    const outcomes = [${JOBS.map((job) => `[${job.join()}]`).join()}].map(([job, small, large]) => {
      const before = JSON.stringify(job(small))
      let error
      try { job(large) } catch (thrown) { error = String(thrown) }
      return { error, recovers: JSON.stringify(job(small)) === before }
    })
    console.log(JSON.stringify(outcomes))`
  const flags = ['--wasm-max-mem-pages=256', '--input-type=module', '-e', program]
  const { stdout } = await promisify(execFile)(process.execPath, flags)
  expect(JSON.parse(stdout)).toEqual(JOBS.map(() => ({ error: 'RangeError: out of memory', recovers: true })))
})
