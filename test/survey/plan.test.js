import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { generateTerrain, loadPlan, savePlan } from '../../js/index.js'
import { writeContainer } from '../../js/snapshot/container.js'
import { bitsOf, surface } from '../terrain/surfaces.js'

const HEADER = 40
const sketches = [
  { id: 'high street', stroke: [[0, 0], [9000.25, 400], [18_000, 3000]], curved: true, class: 'arterial' },
  { points: [[0, 5000], [9000, 5000]], bulges: [0.25], level: 1, properties: { name: 'Brücke 橋' } },
] // prettier-ignore
const terrain = surface((x, z) => (x * z) / 7e4 - 300, { columns: 19, rows: 11, origin: [-500, 250] })
const plan = { name: 'First draft', sketches, terrain }
const bytes = savePlan(plan)

const comparable = (loaded) => ({ ...loaded, terrain: bitsOf(loaded.terrain) })
const unzstd = (input) => execFileSync('zstd', ['-d', '-c'], { input, maxBuffer: 2 ** 26 })

/** XXH64, from its specification, so that files can be forged with a sound checksum. */
function xxh64(data) {
  const P = [
    0x9e3779b185ebca87n,
    0xc2b2ae3d27d4eb4fn,
    0x165667b19e3779f9n,
    0x85ebca77c2b2ae63n,
    0x27d4eb2f165667c5n,
  ]
  const wrap = (value) => BigInt.asUintN(64, value)
  const turn = (value, bits) => wrap(value << bits) | (wrap(value) >> (64n - bits))
  const round = (sum, lane) => wrap(turn(sum + lane * P[1], 31n) * P[0])
  let [at, hash] = [0, P[4]]
  const word = () => data.readBigUInt64LE((at += 8) - 8)
  if (data.length >= 32) {
    let lanes = [P[0] + P[1], P[1], 0n, -P[0]]
    while (at + 32 <= data.length) lanes = lanes.map((sum) => round(sum, word()))
    hash = [1n, 7n, 12n, 18n].reduce((sum, bits, i) => sum + turn(lanes[i], bits), 0n)
    for (const lane of lanes) hash = (hash ^ round(0n, lane)) * P[0] + P[3]
  }
  hash += BigInt(data.length)
  while (at + 8 <= data.length) hash = turn(hash ^ round(0n, word()), 27n) * P[0] + P[3]
  if (at + 4 <= data.length)
    hash = turn(hash ^ (BigInt(data.readUInt32LE((at += 4) - 4)) * P[0]), 23n) * P[1] + P[2]
  while (at < data.length) hash = turn(hash ^ (BigInt(data[at++]) * P[4]), 11n) * P[0]
  for (const [bits, prime] of [[33n, P[1]], [29n, P[2]], [32n, 1n]]) hash = wrap((hash ^ (wrap(hash) >> bits)) * prime) // prettier-ignore
  return hash
}

function forged(change, from = bytes) {
  const file = Buffer.from(from)
  change(file)
  file.writeUInt32LE(file.length, 20)
  file.writeBigUInt64LE(xxh64(file.subarray(32)), 24)
  return file
}

/** Reads heights as docs/plan-format.md describes them. */
function readStrips(content, columns, rows) {
  const heights = []
  const perStrip = Math.floor(65_536 / columns)
  for (let row = 0, at = 0; row < rows; row += perStrip) {
    const count = columns * Math.min(perStrip, rows - row)
    const wordAt = (i) =>
      [0, 1, 2, 3].reduce((word, k) => word | (content[at + k * (count + 1) + i] << (8 * k)), 0)
    const words = new Int32Array(count)
    for (let i = 0; i < count; i++) {
      const [west, south, southWest] = [1, columns, columns + 1].map((back) => words[i - back] ?? 0)
      words[i] = ((wordAt(i) >>> 1) ^ -(wordAt(i) & 1)) + west + south - southWest
    }
    const unit = wordAt(count)
    heights.push(
      unit ? Array.from(words, (word) => Math.imul(word, unit) / 256) : [...new Float32Array(words.buffer)],
    )
    at += 4 * (count + 1)
  }
  return Float32Array.from(heights.flat())
}

describe('a saved plan', () => {
  it('comes back as it was, from any view of its bytes', () => {
    const padded = Buffer.concat([Buffer.alloc(3), bytes]).subarray(3)
    for (const file of [bytes, bytes.buffer, padded])
      expect(comparable(loadPlan(file))).toEqual(comparable(plan))
    expect(loadPlan(savePlan({ name: '', sketches: [] }))).toStrictEqual({ name: '', sketches: [] })
  })

  it('is read from the file of version 1', () => {
    expect(comparable(loadPlan(readFileSync(new URL('version-1.plan', import.meta.url))))).toEqual(
      comparable(plan),
    )
  })

  it('keeps every height bit for bit', () => {
    const any = fc.float({ min: -1e7, max: 1e7, noNaN: true })
    const stepped = (step) => fc.integer({ min: -3e4, max: 3e4 }).map((count) => count * step)
    const kinds = fc.subarray(
      [any, stepped(1), stepped(100), stepped(100 / 256), fc.constantFrom(0, -0, 1e7)],
      { minLength: 1 },
    )
    const pools = kinds.chain((chosen) => fc.array(fc.oneof(...chosen), { minLength: 1, maxLength: 40 }))
    const side = fc.integer({ min: 2, max: 40 })
    fc.assert(
      fc.property(pools, side, side, any, (pool, columns, rows, odd) => {
        const made = surface((x, z) => pool[(x * x + 7 * z) % pool.length], { columns, rows, cellSize: 1 })
        if (rows % 2) made.heights[columns + 1] = odd
        expect(bitsOf(loadPlan(savePlan({ ...plan, terrain: made })).terrain)).toEqual(bitsOf(made))
      }),
      { seed: 1, numRuns: 500 },
    )
  })

  it.each([
    ['any heights', (height) => height],
    ['whole metres', (height) => 100 * Math.round(height / 100) - 2000],
  ])('of %s is read by the zstd command, and is as its format says', (_, round) => {
    const large = generateTerrain({ columns: 301, rows: 250 })
    large.heights = large.heights.map(round)
    const file = Buffer.from(savePlan({ ...plan, terrain: large }))
    expect(file.length).toBeLessThan(large.heights.byteLength / 1.6)
    expect(file.toString('latin1', 8, 16)).toBe('CITYPLAN')
    expect([16, 20, 32, 36].map((at) => file.readUInt32LE(at))).toEqual([1, file.length, 301, 250])
    expect(file.readBigUInt64LE(24)).toBe(xxh64(file.subarray(32)))

    const content = unzstd(file)
    const textEnd = content.length - 4 * (301 * 250 + 2)
    expect(JSON.parse(content.toString('utf8', 0, textEnd))).toMatchObject({
      kind: 'plan',
      name: plan.name,
      sketches,
    })
    expect(bitsOf({ ...large, heights: readStrips(content.subarray(textEnd), 301, 250) })).toEqual(
      bitsOf(large),
    )
    expect(bitsOf(loadPlan(file).terrain)).toEqual(bitsOf(large))
  })

  it('is read from a buffer that another context made', () => {
    const { buffer } = runInNewContext('Uint8Array.from(bytes)', { bytes })
    expect(loadPlan(buffer).name).toBe(plan.name)
  })

  it('refuses to save what it would lose or could not load', () => {
    const save = (sketch) => () => savePlan({ name: '', sketches: [sketches[0], sketch] })
    const { stroke } = sketches[0]
    expect(save({ stroke, properties: { when: new Date() } })).toThrow(
      /sketches\[1\].properties.when must be JSON/,
    )
    expect(save({ stroke: [stroke[0], [1, NaN]] })).toThrow(/sketches\[1\].stroke\[1\]\[1\] .* NaN/)
    expect(save({ stroke, width: -1 })).toThrow(/sketches\[1\]: width must be/)
    expect(save({ stroke, points: stroke })).toThrow(/has stroke and points/)
    expect(save(sketches[0])).toThrow(/repeats the id "high street"/)
  })
})

describe('a damaged plan', () => {
  it('is refused as truncated wherever it is cut', () => {
    for (let length = 1; length < bytes.length; length += length < 50 ? 1 : 17)
      expect(() => loadPlan(bytes.subarray(0, length))).toThrow(/truncated/)
  })

  it('is refused whichever byte changes', () => {
    for (let at = 0; at < bytes.length; at += at < HEADER ? 1 : 7)
      expect(() => loadPlan(bytes.with(at, bytes[at] ^ (1 << (at % 8))))).toThrow(
        at < 24 ? /the file/ : /checksum/,
      )
  })

  // A frame that says it holds 4 GB, with an empty last block.
  const bomb = Buffer.concat([bytes.subarray(0, HEADER), Buffer.from('28b52ffda0ffffffff010000', 'hex')])
  const sized = (columns, rows) =>
    forged((file) => file.set(new Uint8Array(Uint32Array.of(columns, rows).buffer), 32))

  it.each([
    ['empty', new Uint8Array(), /empty/],
    ['JSON', Buffer.from(JSON.stringify(plan)), /not a city-layout plan/],
    ['text, not bytes', 'plan', /bytes must be a Uint8Array/],
    ['newer', forged((file) => file.writeUInt32LE(2, 16)), /newer format .* update/],
    ['padded', Buffer.concat([bytes, Buffer.from('\n')]), /longer than its header says/],
    [
      'padded, with its header to match',
      forged(() => {}, Buffer.concat([bytes, bytes])),
      /after its last strip/,
    ],
    ['of a huge document', forged(() => {}, bomb), /too large/],
    ['of a huge terrain', sized(30_000, 30_000), /may have 67108864 samples/],
    ['of an endless terrain', sized(2 ** 32 - 1, 2 ** 32 - 1), /too large/],
    ['of more terrain than it holds', sized(8192, 8192), /wrong size/],
    ['of another kind', writeContainer({ kind: 'recipe' }), /kind must be one of/],
    [
      'of a bad sketch',
      writeContainer({ kind: 'plan', sketches: [{ stroke: [] }] }),
      /not valid: sketches\[0\].stroke/,
    ],
  ])('is refused when it is %s', (_, file, reason) => {
    expect(() => loadPlan(file)).toThrow(reason)
    expect(loadPlan(bytes).name).toBe(plan.name)
  })

  it('with a sound checksum gives a reason or a plan that can be saved, and never a trap', () => {
    const edits = fc.array(fc.tuple(fc.integer({ min: 32, max: bytes.length - 1 }), fc.nat(255)), {
      minLength: 1,
      maxLength: 3,
    })
    fc.assert(
      fc.property(edits, (pairs) => {
        let loaded
        try {
          loaded = loadPlan(forged((file) => pairs.forEach(([at, value]) => (file[at] = value))))
        } catch (error) {
          return error instanceof RangeError && error.message.startsWith('the file')
        }
        return savePlan(loaded).length > HEADER
      }),
      { seed: 1, numRuns: 1000 },
    )
  })
})
