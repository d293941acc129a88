#!/usr/bin/env node
import { Worker } from 'node:worker_threads'

/** A city is millions of small objects, which a large young generation copies less often. */
const resourceLimits = { maxYoungGenerationSizeMb: 192 }

// The work is on a thread of its own, so that this one can show progress and outlive its running out of memory.
// That thread starts while this one loads the rest. Before Node 20.16 it can read a TIFF only if it has `workerData`.
const worker = new Worker(new URL('./worker.js', import.meta.url), { resourceLimits, workerData: {} })
worker.unref()
const [{ defineProgram }, { runCommand }] = await Promise.all([
  import('./program.js'),
  import('./command.js'),
])
await defineProgram((command, input, flags) => runCommand(worker, command, input, flags)).parseAsync()
