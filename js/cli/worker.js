// Does one job, and loads only the modules that it needs.

import { once } from 'node:events'
import { parentPort } from 'node:worker_threads'
import { inTermsOfFlags } from './errors.js'

const port = /** @type {import('node:worker_threads').MessagePort} */ (parentPort)
/** @type {import('./types.js').Job[]} */
const [job] = await once(port, 'message')
const { run, LENGTH_FLAGS } = await (job.command === 'grid'
  ? import('./grid-job.js')
  : import('./plat-job.js'))
try {
  const result = await run(job, (stage) => port.postMessage(stage))
  port.postMessage(result, [result.bytes.buffer])
} catch (cause) {
  throw new Error(inTermsOfFlags(/** @type {Error} */ (cause).message, job.flags, LENGTH_FLAGS), { cause })
}
