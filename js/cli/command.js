// One run of a command: the job goes to the worker, and its result to the output.

import { buffer } from 'node:stream/consumers'
import { explain } from './errors.js'
import { checkOutput, formatOf, writeOutput } from './output.js'
import { Progress } from './progress.js'

/** @import { Worker } from 'node:worker_threads' */
/** @import { Flags, Job, Result } from './types.js' */

/**
 * @param {Worker} worker
 * @param {Job} job
 * @param {Progress} progress
 * @returns {Promise<Result>}
 */
function inWorker(worker, job, progress) {
  return new Promise((resolve, reject) => {
    worker
      .on('message', (message) => (typeof message === 'string' ? progress.begin(message) : resolve(message)))
      .on('error', reject)
      .postMessage(job)
  })
}

/**
 * @param {Worker} worker
 * @param {Job['command']} command
 * @param {string | undefined} input
 * @param {Flags} flags
 */
export async function runCommand(worker, command, input, flags) {
  const progress = new Progress(flags.quiet ? undefined : process.stderr)
  try {
    const format = formatOf(flags)
    checkOutput(flags.output, format, [input, flags.boundary, flags.terrain, flags.options])
    const needsInput = command === 'subdivide' || (command === 'generate' && !flags.size)
    if (needsInput && input === undefined && process.stdin.isTTY)
      throw new Error(`name a file or pipe one in${command === 'generate' ? ', or give --size' : ''}`)
    const stdin = needsInput && (input ?? '-') === '-' ? await buffer(process.stdin) : undefined
    const { bytes, summary, warnings } = await inWorker(
      worker,
      { command, input, stdin, format, flags },
      progress,
    )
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
