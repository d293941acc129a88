// Side-by-side timing. Contenders take turns, so that whatever else the machine does slows them alike.

const SAMPLE_MS = 20

/** Long enough for the engine to finish optimising the WebAssembly in the background. */
const WARM_UP_MS = 300

/** Holds the latest result, so that no engine can drop the work that made it. */
export let sink

function timePerCall(job, calls) {
  const start = performance.now()
  for (let i = 0; i < calls; i++) sink = job()
  return (performance.now() - start) / calls
}

/** Times each named job, warm, and returns each one's median milliseconds a call. */
export function race(jobs, { rounds = 9 } = {}) {
  const entries = Object.entries(jobs).map(([name, job]) => {
    let calls = 1
    for (const start = performance.now(); performance.now() - start < WARM_UP_MS;) job()

    while (timePerCall(job, calls) * calls < SAMPLE_MS) calls *= 2
    return { name, job, calls, samples: [] }
  })
  for (let round = 0; round < rounds; round++)
    for (const { job, calls, samples } of entries) samples.push(timePerCall(job, calls))
  return Object.fromEntries(
    entries.map(({ name, samples }) => [name, samples.sort((a, b) => a - b)[rounds >> 1]]),
  )
}

const figure = (value) => String(Number(value.toPrecision(3)))

/** Prints our figure beside another, their ratio, and whether that is at most `atMost`. */
export function report(label, { ours, against, other, atMost, unit = 'ms' }) {
  const ratio = ours / other
  const verdict =
    atMost === undefined ? '' : `target ≤ ${figure(atMost)}× ${ratio <= atMost ? 'met' : 'MISSED'}`
  const columns = [
    label.padEnd(52),
    `${figure(ours)} ${unit}`.padStart(12),
    `${against} ${figure(other)} ${unit}`.padStart(32),
    `${figure(ratio)}×`.padStart(9),
    verdict,
  ]
  console.log(columns.join('  '))
}
