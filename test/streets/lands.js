// Seeded pieces of land to lay towns on. Lengths are centimetres.
import { generateTerrain } from '../../js/index.js'

export function randomOf(seed) {
  let state = (Math.imul(seed + 1, 0x9e3779b1) >>> 1) % 2147483646 || 1
  return (low = 0, high = 1) => low + ((high - low) * (state = (state * 48271) % 2147483647)) / 2147483647
}

export const rectangle = (width, depth, x = 0, z = 0) => [
  [x, z],
  [x + width, z],
  [x + width, z + depth],
  [x, z + depth],
]

const around = (count, pointAt) => Array.from({ length: count }, (_, i) => pointAt((2 * Math.PI * i) / count))

export const ellipse = (a, b, count = 96) => around(count, (t) => [a * Math.cos(t), b * Math.sin(t)])

/** A smooth outline with bays and headlands; more `waves` make it more ragged. */
export function blob(random, radius, { center = [0, 0], lobes = 0.3, waves = 5, count = 120 } = {}) {
  const terms = Array.from({ length: waves }, (_, i) => [
    i + 2,
    (lobes * random(0.3, 1)) / (i + 1),
    random(0, 7),
  ])
  return around(count, (t) => {
    const r =
      radius * Math.exp(terms.reduce((sum, [k, size, phase]) => sum + size * Math.sin(k * t + phase), 0))
    return [center[0] + r * Math.cos(t), center[1] + r * Math.sin(t)]
  })
}

function turned(ring, angle) {
  const [c, s] = [Math.cos(angle), Math.sin(angle)]
  return ring.map(([x, z]) => [c * x - s * z, s * x + c * z])
}

/** A winding band from west to east, well beyond `radius` at both ends. */
export function river(random, radius, width) {
  const [swing, phase, shift] = [random(0.1, 0.2) * radius, random(0, 7), random(-0.3, 0.3) * radius]
  const bank = (side) =>
    Array.from({ length: 121 }, (_, i) => {
      const t = (i - 60) / 25
      return [
        t * radius,
        shift + swing * Math.sin(2.6 * t + phase) + (side * width * (1 + 0.2 * Math.sin(4 * t))) / 2,
      ]
    })
  return [...bank(-1), ...bank(1).reverse()]
}

function convex(random, radius) {
  const stretch = random(1, 1.4)
  const corners = [3, 4, 5, 6, 8, 64][Math.floor(random(0, 6))]
  const ring = around(corners, (t) => {
    const angle = t + random(-1, 1) / corners
    return [radius * stretch * Math.cos(angle), (radius / stretch) * Math.sin(angle)]
  })
  return turned(ring, random(0, 7))
}

function concave(random, radius) {
  const [a, b] = [random(-0.4, 0.2), random(0.3, 0.5)]
  const shapes = [
    () => blob(random, radius, { lobes: 0.4 }),
    () => blob(random, radius, { waves: 40, count: 500 }),
    () =>
      [
        [-1, -1],
        [1, -1],
        [1, a],
        [a, a],
        [a, 1],
        [-1, 1],
      ].map(([x, z]) => [x * radius, z * radius]),
    () =>
      [
        [-1, -1],
        [1, -1],
        [1, 1],
        [b, 1],
        [b, a],
        [-b, a],
        [-b, 1],
        [-1, 1],
      ].map(([x, z]) => [x * radius, z * radius]),
    () => around(10, (t) => turned([[radius * (1 + 0.3 * Math.cos(5 * t) + random(-0.1, 0.1)), 0]], t)[0]),
  ]
  return turned(shapes[Math.floor(random(0, shapes.length))](), random(0, 7))
}

const lake = (random, radius, size) =>
  blob(random, size * radius, { center: [random(-0.3, 0.3) * radius, random(-0.3, 0.3) * radius], count: 48 })

/** Each makes `{ boundary, obstacles? }` of about `radius` round the origin. */
export const LANDS = {
  convex: (random, radius) => ({ boundary: convex(random, radius) }),
  concave: (random, radius) => ({ boundary: concave(random, radius) }),
  lake(random, radius) {
    const polygon = blob(random, 1.1 * radius, { lobes: 0.12 })
    const water = lake(random, radius, random(0.1, 0.3))
    return random() < 0.5
      ? { boundary: { polygon, holes: [water] } }
      : { boundary: polygon, obstacles: [water] }
  },
  river: (random, radius) => ({
    boundary: blob(random, 1.1 * radius, { lobes: 0.2 }),
    obstacles: [
      turned(river(random, radius, random(3000, 11_000)), random(0, 7)),
      lake(random, 2 * radius, 0.05),
    ],
  }),
}

export const landOf = (kind, seed, radius = 60_000) => LANDS[kind](randomOf(seed), radius)

const spiky = (random, [x, z], radius, count) =>
  around(count, (t) => turned([[radius * random(0.25, 1), 0]], t + random(0, 5) / count)[0]).map(
    ([dx, dz]) => [x + dx, z + dz],
  )

/** Land made to be awkward: spikes, ragged coasts and strips, with obstacles that overlap it and each other. */
export function awkwardLand(seed) {
  const random = randomOf(seed)
  const radius = random(15_000, 50_000)
  const pick = (makers) => makers[Math.floor(random(0, makers.length))]()
  const place = () => [random(-radius, radius), random(-radius, radius)]
  const boundary = pick([
    () => spiky(random, [0, 0], 1.5 * radius, Math.floor(random(5, 40))),
    () => blob(random, radius, { waves: 120, count: 1500, lobes: 0.4 }),
    () => rectangle(2 * radius, random(8000, 2 * radius), -radius, -radius / 3),
  ])
  const obstacle = () =>
    pick([
      () => spiky(random, place(), random(100, radius / 3), Math.floor(random(4, 12))),
      () => rectangle(random(100, radius / 2), random(100, radius / 2), ...place()),
      () => blob(random, random(500, radius / 4), { center: place(), waves: 20 }),
      () => turned(river(random, radius, random(100, 4000)), random(0, 7)),
    ])
  return { boundary, obstacles: Array.from({ length: random(0, 9) }, obstacle) }
}

/** Hills under land of about `radius`. At the default `relief`, a third of a blind town's streets are too steep. */
export function hillsOf(seed, radius = 60_000, relief = 16_000) {
  const columns = Math.ceil((4 * radius) / 1000) + 1
  return generateTerrain({ columns, seed, relief, hillSize: 90_000, origin: [-2 * radius, -2 * radius] })
}
