import { parentPort, workerData } from 'node:worker_threads'
import { runJob } from './job.js'

const result = await runJob(workerData, (stage) => parentPort?.postMessage(stage))
parentPort?.postMessage(result, [result.bytes.buffer])
