// Seeded lots of awkward kinds, many of them worse than any that subdivide makes.
import { randomOf } from '../streets/lands.js'

const KINDS = { f: 'front', t: 'street', s: 'side', r: 'rear' }

/** A lot from its corners in metres, and a letter for each edge: front, second street (t), side or rear. */
export const lotOf = (id, corners, letters) => ({
  id,
  basePolygon: corners.map(([x, z]) => [100 * x, 100 * z]),
  edgeKinds: Array.from(letters, (letter) => KINDS[letter]),
})

const box = (width, depth) => [
  [0, 0],
  [width, 0],
  [width, depth],
  [0, depth],
]
export const rectangle = (width, depth, letters = 'fsrs') =>
  lotOf(`${width} × ${depth}`, box(width, depth), letters)

const times = (count, make) => Array.from({ length: Math.floor(count) }, (_, i) => make(i))
const polar = (angle, radius) => [radius * Math.cos(angle), radius * Math.sin(angle)]

function arc(radius, from, to) {
  const chords = Math.ceil(Math.abs(to - from) / Math.min(0.26, Math.sqrt(0.4 / radius)))
  return times(chords + 1, (i) => polar(from + ((to - from) * i) / chords, radius))
}

const fan = (front, rear) => [
  [...front, ...rear],
  `${'f'.repeat(front.length - 1)}s${'r'.repeat(rear.length - 1)}s`,
]
const outside = (radius, sweep, depth) => fan(arc(radius, sweep, 0), arc(radius + depth, 0, sweep))
const anyKinds = (count, random) => `f${times(count - 1, () => 'ftsrsr'[Math.floor(random(0, 6))]).join('')}`

export const shapes = {
  plain: (random) => [box(random(6, 40), random(15, 45)), 'fsrs'],
  corner: (random) => [
    box(random(10, 30), random(15, 35)),
    ['ftrs', 'fsrt', 'fsts'][Math.floor(random(0, 3))],
  ],
  skewed(random) {
    const width = random(10, 25)
    return [
      [
        [0, 0],
        [width, 0],
        [width + random(-4, 9), random(15, 35)],
        [random(-9, 4), random(15, 35)],
      ],
      'fsrs',
    ]
  },
  wedge: (random) => [[[0, 0], [random(15, 60), 0], polar(random(0.15, 1.2), random(15, 60))], 'fst'],
  outsideCurve(random) {
    const radius = random(10, 150)
    return outside(radius, random(10, 25) / (radius + 15), 30)
  },
  insideCurve(random) {
    const radius = random(12, 100)
    const sweep = random(12, 30) / radius
    return fan(arc(radius, 0, sweep), arc(Math.max(0.5, radius - 30), sweep, 0))
  },
  deadEnd: (random) => outside(random(4, 10), random(0.5, 5), random(12, 30)),
  bend(random) {
    const [left, right, turn] = [random(1, 12), random(1, 12), random(-0.5, 0.5)]
    const depth = Math.min(30, turn > 0 ? (0.9 * Math.min(left, right)) / Math.tan(turn / 2) : 30)
    const [x, z] = polar(turn, right)
    const back = polar(turn + Math.PI / 2, depth)
    const rear = [
      [x + back[0], z + back[1]],
      [-depth * Math.tan(turn / 2), depth],
      [-left, depth],
    ]
    return fan(
      [
        [-left, 0],
        [0, 0],
        [x, z],
      ],
      rear,
    )
  },
  ragged(random) {
    const [width, count] = [random(10, 30), Math.floor(random(2, 40))]
    const rough = random(0, 1) ** 3 * 8
    const rear = times(count + 1, (i) => [width * (1 - i / count), 25 + random(-rough, rough)])
    return fan(
      [
        [0, 0],
        [width / 3, 0],
        [width, 0],
      ],
      rear,
    )
  },
  star(random) {
    const count = Math.floor(random(5, 30))
    const corners = times(count, (i) => polar((2 * Math.PI * (i + random(0, 0.9))) / count, random(3, 30)))
    return [corners, anyKinds(count, random)]
  },
  /** Whole metres and points in line, so that setback lines meet each other and corners exactly. */
  stepped(random) {
    const whole = (low, high) => 3 * Math.floor(random(low, high))
    const corners = [[0, 0]]
    let x = 0
    const tops = times(random(2, 7), () => [x, (x += whole(1, 4)), whole(1, 10)])
    corners.push([x / 2, 0], [x, 0])
    for (const [from, to, top] of tops.reverse()) {
      if (corners.at(-1)[1] !== top) corners.push([to, top])
      corners.push([from, top])
    }
    return [corners, anyKinds(corners.length, random)]
  },
  tiny: (random) => [box(random(1, 8), random(1, 8)), 'fsrs'],
}

/** `count` lots of each shape. Three in four are turned, moved up to 5,000 km and begun at another corner. */
export function awkwardLots(seed, count) {
  const random = randomOf(seed)
  return Object.entries(shapes).flatMap(([name, shape]) =>
    times(count, (i) => {
      const lot = lotOf(`${name} ${seed}/${i}`, ...shape(random))
      if (i % 4 === 0) return lot
      const [c, s] = polar(random(0, 7), 1)
      const [east, north] = polar(random(0, 7), 5e8 * random() ** 4)
      const start = Math.floor(random(0, lot.edgeKinds.length))
      const rolled = (list) => [...list.slice(start), ...list.slice(0, start)]
      const moved = lot.basePolygon.map(([x, z]) => [east + c * x - s * z, north + s * x + c * z])
      return { id: lot.id, basePolygon: rolled(moved), edgeKinds: rolled(lot.edgeKinds) }
    }),
  )
}
