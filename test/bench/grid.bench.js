// The grid city beside its floor: the time that JavaScript needs only to allocate the same objects.
import { cityLayout, cityLayoutBuffers, roadPiece } from 'city-layout'
import { race, report } from './measure.js'

const PIECES = Array.from({ length: 16 }, (_, mask) => roadPiece(mask).piece)
const TURNS = Array.from({ length: 16 }, (_, mask) => roadPiece(mask).turns)
const NAMES = Array.from({ length: 9 }, (_, bit) => 'nesw'[Math.log2(bit)] ?? '')

/** The loops are apart, so that each is optimised as well as the engine can. */
const allocate = {
  roads({ count, x, z, mask }) {
    const items = new Array(count)
    for (let i = 0; i < count; i++) {
      const m = mask[i]
      items[i] = { x: x[i], z: z[i], piece: PIECES[m], turns: TURNS[m], mask: m }
    }
    return items
  },
  blocks({ count, x, z, width: w, depth: d }) {
    const items = new Array(count)
    for (let i = 0; i < count; i++) items[i] = { x: x[i], z: z[i], width: w[i], depth: d[i] }
    return items
  },
  // prettier-ignore
  lots({ count, x, z, width: w, depth: d, front: f, side: s, block: b }) {
    const items = new Array(count)
    for (let i = 0; i < count; i++)
      items[i] = s[i]
        ? { x: x[i], z: z[i], width: w[i], depth: d[i], front: NAMES[f[i]], corner: true, side: NAMES[s[i]], block: b[i] }
        : { x: x[i], z: z[i], width: w[i], depth: d[i], front: NAMES[f[i]], corner: false, block: b[i] }
    return items
  },
  yards({ count, x, z, width: w, depth: d, block: b }) {
    const items = new Array(count)
    for (let i = 0; i < count; i++) items[i] = { x: x[i], z: z[i], width: w[i], depth: d[i], block: b[i] }
    return items
  },
}

const floor = (ready) => ({
  width: ready.width,
  depth: ready.depth,
  roads: allocate.roads(ready.roads),
  blocks: allocate.blocks(ready.blocks),
  lots: allocate.lots(ready.lots),
  yards: allocate.yards(ready.yards),
})

/** A job that takes its inputs in turn, so that the processor cannot learn one city's branches. */
function cycle(inputs, job) {
  let turn = 0
  return () => job(inputs[turn++ % inputs.length])
}

const seeded = (count, options) => Array.from({ length: count }, (_, seed) => ({ ...options, seed }))

function againstFloor(options, seeds, targets, note = '') {
  const inputs = seeded(seeds, options)
  const times = race(
    {
      floor: cycle(inputs.map(cityLayoutBuffers), floor),
      cityLayout: cycle(inputs, cityLayout),
      cityLayoutBuffers: cycle(inputs, cityLayoutBuffers),
    },
    { rounds: 21 },
  )
  for (const name of ['cityLayout', 'cityLayoutBuffers'])
    report(`${name} ${options.width}×${options.depth}${note}`, {
      ours: times[name],
      against: 'floor',
      other: times.floor,
      atMost: targets[name],
    })
}

function windowAgainstCity(layout) {
  const side = 2 ** 24
  const small = seeded(32, { width: 64, depth: 64 })
  const windows = small.map(({ seed }) => ({
    width: side,
    depth: side,
    seed,
    window: { x: seed * 500_009, z: side - 64 - seed * 400_009, width: 64, depth: 64 },
  }))
  const times = race({ city: cycle(small, layout), window: cycle(windows, layout) }, { rounds: 21 })
  report(`${layout.name} 64×64 window of 2^24×2^24`, {
    ours: times.window,
    against: '64×64 city',
    other: times.city,
    atMost: 2,
  })
}

againstFloor({ width: 48, depth: 30 }, 32, { cityLayout: 2.5, cityLayoutBuffers: 1.5 })
windowAgainstCity(cityLayout)
windowAgainstCity(cityLayoutBuffers)
againstFloor({ width: 256, depth: 256 }, 4, { cityLayout: 1.5 })
againstFloor({ width: 1024, depth: 1024 }, 1, { cityLayout: 1.5, cityLayoutBuffers: 0.15 })
const large = { blockMin: 8, blockMax: 20, lotWidth: [2, 5], lotDepth: 4, ring: false }
againstFloor({ width: 700, depth: 500, ...large }, 1, {}, ', large blocks')
