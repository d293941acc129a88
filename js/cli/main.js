#!/usr/bin/env node
import { buffer } from 'node:stream/consumers'
import { Worker } from 'node:worker_threads'
import { explain } from './errors.js'
import { checkOutput, formatOf, writeOutput } from './output.js'
import { defineProgram } from './program.js'
import { Progress } from './progress.js'

/** @import { Job, Result } from './job.js' */

/** A city is millions of small objects, which a large young generation copies less often. */
const YOUNG_GENERATION_MB = 192

/**
 * The work is on a thread of its own, so that this one can show progress and outlive its running out of memory.
 * @param {Job} job
 * @param {Progress} progress
 * @returns {Promise<Result>}
 */
function inWorker(job, progress) {
  const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB }
  return new Promise((resolve, reject) => {
    new Worker(new URL('./worker.js', import.meta.url), { workerData: job, resourceLimits })
      .on('message', (message) => (typeof message === 'string' ? progress.begin(message) : resolve(message)))
      .on('error', reject)
  })
}

/**
 * @param {Job['command']} command
 * @param {string | undefined} input
 * @param {Job['flags']} flags
 */
async function run(command, input, flags) {
  const progress = new Progress(flags.quiet ? undefined : process.stderr)
  try {
    const format = formatOf(flags)
    checkOutput(flags.output, format, [input, flags.boundary, flags.terrain, flags.options])
    const needsInput = command === 'subdivide' || (command === 'generate' && !flags.size)
    if (needsInput && input === undefined && process.stdin.isTTY)
      throw new Error(`name a file or pipe one in${command === 'generate' ? ', or give --size' : ''}`)
    const stdin = needsInput && (input ?? '-') === '-' ? await buffer(process.stdin) : undefined
    const { bytes, summary, warnings } = await inWorker({ command, input, stdin, format, flags }, progress)
    progress.end()
    await writeOutput(flags.output, bytes)
    for (const warning of warnings) progress.say(`warning: ${warning}`)
    progress.say(`${summary} → ${flags.output === '-' ? 'standard output' : flags.output}`)
  } catch (error) {
    progress.end()
    process.stderr.write(`error: ${explain(error)}\n`)
    process.exitCode = 1
  }
}

await defineProgram(run).parseAsync()
