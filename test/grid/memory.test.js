import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'

/** Runs `body` in a Node of its own, where `await held()` is the megabytes in use, wasm memory included. */
function inOwnProcess(body) {
  const program = `
    import { cityLayout, cityLayoutBuffers } from 'city-layout'
    async function held() {
      for (let i = 0; i < 3; i++) await new Promise((done) => setTimeout(done, 20, gc()))
      const { heapUsed, external } = process.memoryUsage()
      return (heapUsed + external) / 2 ** 20
    }
    console.log(JSON.stringify(await (${body})()))`
  return JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', '--input-type=module', '-e', program]).toString(),
  )
}

test('memory is flat over 100,000 calls', () => {
  const growth = inOwnProcess(`async () => {
    const call = (seed) => (seed % 2 ? cityLayout : cityLayoutBuffers)({ width: 48, depth: 30, seed })
    for (let seed = 0; seed < 5000; seed++) call(seed)
    const before = await held()
    for (let seed = 0; seed < 100_000; seed++) call(seed)
    return (await held()) - before
  }`)
  expect(growth).toBeLessThan(0.25)
})

test.each([
  ['cityLayout', 2048],
  ['cityLayoutBuffers', 4096],
])('%s covers %i cells a side, and gives the memory back', (layout, side) => {
  const { cells, peak, growth } = inOwnProcess(`async () => {
    ${layout}({ width: 48, depth: 30 })
    const before = await held()
    function measure({ roads, lots, yards }) {
      let cells = roads.count ?? roads.length
      for (const list of [lots, yards])
        if (Array.isArray(list)) for (const { width, depth } of list) cells += width * depth
        else for (let i = 0; i < list.count; i++) cells += list.width[i] * list.depth[i]
      return { cells, peak: process.memoryUsage().rss / 2 ** 20 }
    }
    return { ...measure(${layout}({ width: ${side}, depth: ${side} })), growth: (await held()) - before }
  }`)
  expect(cells).toBe(side * side)
  expect(peak).toBeLessThan(600)
  expect(growth).toBeLessThan(1)
})
