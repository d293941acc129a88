// Small road networks that break parcel generators. The gallery draws them and the tests audit them.

/** @import { Point, Road } from 'city-layout' */

/**
 * @param {number[][]} metres
 * @param {Partial<Road>} [more]
 * @returns {Road}
 */
const road = (metres, more) => ({ points: metres.map(([x, z]) => [100 * x, 100 * z]), ...more })

/** @type {(degrees: number, radius: number) => Point} */
const polar = (degrees, radius) => [
  radius * Math.cos((degrees * Math.PI) / 180),
  radius * Math.sin((degrees * Math.PI) / 180),
]

/** @type {(...degrees: number[]) => Road[]} */
const star = (...degrees) => degrees.map((angle) => road([[0, 0], polar(angle, 200)]))

// prettier-ignore
/** @type {(width: number, depth: number, x?: number, z?: number) => Road} */
const loop = (width, depth, x = 0, z = 0) =>
  road([[x, z], [x + width, z], [x + width, z + depth], [x, z + depth], [x, z]])

/** @type {(radius: number) => Road} */
const circle = (radius) => road([polar(0, radius), [-radius, 0], polar(0, radius)], { bulges: [1, 1] })

/** @type {(length: number, make: (i: number) => Road) => Road[]} */
const count = (length, make) => Array.from({ length }, (_, i) => make(i))

// prettier-ignore
/** @type {Record<string, Road[]>} */
const cases = {
  straight: [road([[0, 0], [200, 0]])],
  'two-arms-in-line': star(0, 180),
  'right-angle': star(0, 90),
  'gentle-bend': star(0, 165),
  cross: star(0, 90, 180, 270),
  y: star(90, 210, 330),
  'five-way': star(0, 65, 140, 205, 290),
  'eight-way': star(0, 45, 90, 135, 180, 225, 270, 315),
  'tight-30': star(0, 30, 180),
  'tight-12': star(0, 12, 180),
  'mid-span-tee': [road([[-200, 0], [200, 0]], { class: 'arterial' }), road([[13, 0], [13, 200]])],
  'mid-span-crossing': [road([[-200, 0], [200, 0]]), road([[-90, -170], [110, 180]])],
  'stem-stops-short': [road([[-200, 0], [200, 0]]), road([[0, 0.4], [0, 200]])],
  'stem-overshoots': [road([[-200, 0], [200, 0]]), road([[0, -3], [0, 200]])],
  'staggered-tees': [road([[-200, 0], [200, 0]]), road([[0, 0], [0, 150]]), road([[9, 0], [9, -150]])],
  'width-change': [road([[-200, 0], [0, 0]], { class: 'arterial' }), road([[0, 0], [200, 0]])],
  'parallel-close': [road([[0, 0], [250, 0]]), road([[40, 45], [300, 45]])],
  'parallel-kerbs-touch': [road([[0, 0], [250, 0]]), road([[40, 12], [300, 12]])],
  'median-strip': [road([[0, 0], [30, 8], [270, 8], [300, 0]]), road([[300, 0], [270, -8], [30, -8], [0, 0]])],
  duplicate: [road([[0, 0], [200, 0]]), road([[200, 0], [0, 0]]), road([[50, 0], [260, 0]])],
  'repeated-points': [road([[0, 0], [0, 0], [100, 0], [100, 0], [100.001, 0], [200, 30]])],
  hairpin: [road([[0, 0], [150, 0], [150, 50], [0, 50]], { bulges: [0, 1, 0] })],
  'curve-tighter-than-lots': [road([[25, 0], [0, -25]], { bulges: [Math.tan((3 * Math.PI) / 8)] })],
  'curve-tighter-than-road': [road([[0, 0], [100, 0], [100, 8], [0, 60]], { bulges: [0, 1, 0] })],
  's-curve': [road([[0, 0], [120, 0], [240, 0]], { bulges: [0.4, -0.4] })],
  'figure-of-eight': [road([[0, 0], [200, 150], [200, 0], [0, 150], [0, 0]])],
  block: [loop(160, 72)],
  'block-with-yard': [loop(200, 160)],
  'block-one-lot-deep': [loop(160, 38)],
  'block-tiny': [loop(30, 28)],
  'block-triangle': [road([[0, 0], [220, 0], [60, 110], [0, 0]])],
  'block-concave': [road([[0, 0], [220, 0], [220, 80], [90, 80], [90, 200], [0, 200], [0, 0]])],
  'block-round': [circle(30)],
  'block-with-dead-end': [loop(240, 180), road([[120, 0], [120, 110]])],
  'block-with-island': [loop(300, 260), loop(90, 70, 100, 95)],
  roundabout: [circle(18), ...[10, 100, 170, 280].map((d) => road([polar(d, 18), polar(d, 200)]))],
  'exact-grid': [...count(5, (i) => road([[i * 100, 0], [i * 100, 288]])), ...count(5, (i) => road([[0, i * 72], [400, i * 72]]))],
  'grid-with-diagonal': [
    ...count(4, (i) => road([[i * 110, 0], [i * 110, 270]])),
    ...count(4, (i) => road([[0, i * 90], [330, i * 90]])),
    road([[0, 0], [330, 270]], { class: 'arterial' }),
  ],
  'beside-a-freeway': [road([[0, 0], [300, 0]], { class: 'freeway' }), road([[0, 45], [300, 70]])],
  bridge: [road([[-200, 0], [200, 0]]), road([[0, -150], [0, 150]], { level: 1 })],
  tunnel: [loop(160, 72), road([[80, -100], [80, 200]], { level: -1 })],
}

export const hardCases = Object.fromEntries(
  Object.entries(cases).map(([name, roads]) => [name, roads.map((one, i) => ({ id: `r${i}`, ...one }))]),
)
