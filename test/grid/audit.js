// Checks a whole grid city against the documented rules, cell by cell. It shares no code with the library.

const STEPS = { n: [0, 1], e: [1, 0], s: [0, -1], w: [-1, 0] }
const CLOCKWISE = ['n', 'e', 's', 'w']
const UNTURNED = { single: '', end: 'n', straight: 'ns', bend: 'ne', tee: 'nes', cross: 'nesw' }

function ensure(holds, rule, item) {
  if (!holds) throw new Error(`Not true that ${rule}: ${JSON.stringify(item)}`)
}

export function cellsOf({ x, z, width = 1, depth = 1 }) {
  return Array.from({ length: width * depth }, (_, i) => [x + (i % width), z + Math.floor(i / width)])
}

export const contains = (rect, x, z) =>
  x >= rect.x && x < rect.x + rect.width && z >= rect.z && z < rect.z + rect.depth

/** The cells just outside one side of a rectangle. */
function beyond(rect, side) {
  const [dx, dz] = STEPS[side]
  return cellsOf(rect)
    .map(([x, z]) => [x + dx, z + dz])
    .filter(([x, z]) => !contains(rect, x, z))
}

export const maskOf = (sides) => [...sides].reduce((mask, side) => mask + 2 ** CLOCKWISE.indexOf(side), 0)

/** The piece and the fewest turns that give a mask, by trying them all. */
export function pieceFor(mask) {
  for (let turns = 0; turns < 4; turns++)
    for (const [piece, sides] of Object.entries(UNTURNED))
      if (maskOf(Array.from(sides, (side) => CLOCKWISE[(CLOCKWISE.indexOf(side) + turns) % 4])) === mask)
        return { piece, turns }
}
const PIECES = Array.from({ length: 16 }, (_, mask) => pieceFor(mask))

/** Whether `length` is a sum of parts from `least` to `most` with `gap` between them. */
function divides(length, least, most, gap) {
  for (let parts = 1; parts <= length; parts++) {
    const room = length - (parts - 1) * gap
    if (parts * least <= room && room <= parts * most) return true
  }
  return false
}

/** Returns a function that gives the list that covers a cell, or 'outside'. */
function auditCover(city) {
  const grid = { x: 0, z: 0, width: city.width, depth: city.depth }
  const cover = new Array(city.width * city.depth).fill(undefined)
  for (const list of ['roads', 'lots', 'yards'])
    for (const item of city[list]) {
      ensure(item.width !== 0 && item.depth !== 0, 'nothing is empty', item)
      for (const [x, z] of cellsOf(item)) {
        ensure(contains(grid, x, z) && !cover[z * city.width + x], 'each cell is covered at most once', item)
        cover[z * city.width + x] = list
      }
    }
  ensure(!cover.includes(undefined), 'each cell is covered', cover.indexOf(undefined))
  return (x, z) => (contains(grid, x, z) ? cover[z * city.width + x] : 'outside')
}

function auditPieces(city, at) {
  for (const road of city.roads) {
    const mask = maskOf(
      CLOCKWISE.filter((side) => at(road.x + STEPS[side][0], road.z + STEPS[side][1]) === 'roads'),
    )
    const { piece, turns } = PIECES[mask]
    ensure(road.mask === mask && road.piece === piece && road.turns === turns, 'a piece fits', road)
  }
}

function auditConnection(city, at) {
  const reached = new Set(city.roads.slice(0, 1).map(({ x, z }) => z * city.width + x))
  for (const cell of reached)
    for (const [dx, dz] of Object.values(STEPS))
      if (at((cell % city.width) + dx, Math.floor(cell / city.width) + dz) === 'roads')
        reached.add(cell + dz * city.width + dx)
  ensure(reached.size === city.roads.length, 'the roads are connected', reached.size)
}

function auditBlockSize(city, block, { blockMin, blockMax, ring }) {
  for (const axis of ['width', 'depth']) {
    const land = city[axis] - (ring ? 2 : 0)
    ensure(block[axis] >= Math.min(blockMin, land), 'blockMin holds', block)
    const most = divides(land, blockMin, blockMax, 1) ? blockMax : 2 * blockMin
    ensure(block[axis] <= most, 'blockMax holds, or else the block is too small to split', block)
  }
}

function auditLots(block, lots, isStreet, { lotWidth, lotDepth }) {
  const [least, most] = lotWidth
  const along = (lot, side) => ('ns'.includes(side) ? lot.width : lot.depth)
  const back = (lot, side) => ('ns'.includes(side) ? lot.depth : lot.width)
  for (const lot of lots) {
    ensure(lot.corner === 'side' in lot, 'corners, and only corners, have a side', lot)
    ensure(
      !lot.corner || 'ns'.includes(lot.front) !== 'ns'.includes(lot.side),
      'a side adjoins the front',
      lot,
    )
    for (const side of lot.corner ? [lot.front, lot.side] : [lot.front]) {
      ensure(beyond(lot, side).every(isStreet), 'the whole front and side are on a street', lot)
      const roomy = back(block, side) >= 2 * lotDepth
      ensure(roomy ? back(lot, side) === lotDepth : back(lot, side) <= lotDepth, 'lotDepth holds', lot)
    }
  }
  const corners = Math.min(block.width, 2) * Math.min(block.depth, 2)
  ensure(lots.filter((lot) => lot.corner).length === corners, 'each corner has a lot', block)
  for (const side of CLOCKWISE) {
    const widths = lots.filter((lot) => !lot.corner && lot.front === side).map((lot) => along(lot, side))
    const run = widths.reduce((sum, width) => sum + width, 0)
    const widest = divides(run, least, most, 0) ? most : 2 * least - 1
    for (const width of widths)
      ensure(width >= Math.min(least, run) && width <= widest, 'lotWidth holds', widths)
  }
}

/** Throws at the first rule that `city` breaks. `options` must have every default filled in. */
export function auditCity(city, options) {
  ensure(city.width === options.width && city.depth === options.depth, 'the size is as asked', options)
  const at = auditCover(city)
  auditPieces(city, at)
  const fitsCrossStreet = Math.min(city.width, city.depth) > 2 * options.blockMin
  if (options.ring || fitsCrossStreet) auditConnection(city, at)

  const isStreet = ([x, z]) => at(x, z) === 'roads' || (!options.ring && at(x, z) === 'outside')
  const parts = city.blocks.map(() => [])
  for (const item of [...city.lots, ...city.yards]) parts[item.block].push(item)
  city.blocks.forEach((block, i) => {
    const cells = parts[i].flatMap(cellsOf)
    const tiled = cells.length === block.width * block.depth && cells.every(([x, z]) => contains(block, x, z))
    ensure(tiled, 'its lots and yard tile a block', block)
    ensure(CLOCKWISE.flatMap((side) => beyond(block, side)).every(isStreet), 'streets enclose a block', block)
    auditBlockSize(city, block, options)
    auditLots(
      block,
      parts[i].filter((item) => item.front),
      isStreet,
      options,
    )
  })
}
