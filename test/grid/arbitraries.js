import fc from 'fast-check'

export const RUNS = { seed: 20_24, numRuns: 400 }

const range = (least, spread) =>
  fc.tuple(fc.integer({ min: 1, max: least }), fc.nat(spread)).map(([low, more]) => [low, low + more])

/** Every option but `window`, on grids of up to `side` cells a side. */
export const cityOptions = (side) =>
  fc
    .record(
      {
        width: fc.integer({ min: 1, max: side }),
        depth: fc.integer({ min: 1, max: side }),
        seed: fc.oneof(fc.integer(), fc.double({ noNaN: true, noDefaultInfinity: true }), fc.string()),
        block: fc.oneof(range(4, 4), range(9, 2), range(6, 30)),
        lotWidth: range(5, 4),
        lotDepth: fc.integer({ min: 1, max: 5 }),
        ring: fc.boolean(),
      },
      { noNullPrototype: true },
    )
    .map(({ block: [blockMin, blockMax], ...rest }) => ({ ...rest, blockMin, blockMax }))

/** Windows that may be empty, or partly or wholly off the grid. */
export const windows = (side) =>
  fc.record({
    x: fc.integer({ min: -5, max: side / 2 }),
    z: fc.integer({ min: -5, max: side / 2 }),
    width: fc.nat(side),
    depth: fc.nat(side),
    owned: fc.boolean(),
  })
