// A whole plat after an edit. A block's lots depend on its own kerbs alone, so most are those of the plat before.

import { packSite } from './options.js'
import { cutBlock, subdivide, subdivideOpenLand } from './subdivide.js'

/** @import { Road } from '../geometry/roads.js' */
/** @import { SubdivideOptions } from './options.js' */
/** @import { Block, Plat } from './types.js' */

/** @typedef {ReturnType<typeof cutBlock> & { block: Block }} CutBlock */

/** Each block that is cut alone pays for all the zones and obstacles, so past this many a full run is safer. */
const MOST_CUT_ALONE = 64

/** @type {(a: number[], b: number[]) => boolean} */
function sameNumbers(a, b) {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false
  return a.length === b.length
}

/** @type {(a: Block, b: Block) => boolean} */
const sameBlock = (a, b) =>
  a.frontageEdgeIds.join() === b.frontageEdgeIds.join() &&
  a.kerbs.length === b.kerbs.length &&
  a.kerbs.every((ring, i) => sameNumbers(ring, b.kerbs[i]))

/**
 * Each block of a plat with what was cut from it, by id.
 * @param {Plat} plat Its frontage edges start with those of its blocks, in order.
 */
function cutBlocksOf({ blocks, frontageEdges, parcels, yards }) {
  /** @type {Map<string | null, CutBlock>} */
  const byId = new Map()
  let next = 0
  for (const block of blocks) {
    const trims = []
    for (const edge of frontageEdges.slice(next, (next += block.frontageEdgeIds.length)))
      trims.push(edge.trimStart, edge.trimEnd)
    byId.set(block.id, { block, parcels: [], yards: [], trims })
  }
  for (const parcel of parcels) byId.get(parcel.blockId)?.parcels.push(parcel)
  for (const yard of yards) byId.get(yard.blockId)?.yards.push(yard)
  return byId
}

/**
 * What `subdivide` gives. It shares the parcels and yards of each block that is as it was in `earlier`.
 * @param {readonly Road[]} roads
 * @param {SubdivideOptions} options
 * @param {Plat} earlier Made with the same options.
 * @returns {Plat}
 */
export function resubdivide(roads, options, earlier) {
  const plat = subdivideOpenLand(roads, options)
  const known = cutBlocksOf(earlier)
  const kept = plat.blocks.map((block) => {
    const old = known.get(block.id)
    return old && sameBlock(old.block, block) ? old : undefined
  })
  if (kept.filter((old) => !old).length > MOST_CUT_ALONE) return subdivide(roads, options)

  const site = packSite(options)
  const cuts = plat.blocks.map((block, i) => kept[i] ?? cutBlock(block, site))
  const parcels = []
  let edge = 0
  for (const { parcels: own, trims } of cuts) {
    for (const parcel of own) parcels.push(parcel)
    for (let i = 0; i < trims.length; edge++) {
      plat.frontageEdges[edge].trimStart = trims[i++]
      plat.frontageEdges[edge].trimEnd = trims[i++]
    }
  }
  for (const parcel of plat.parcels) parcels.push(parcel)
  return {
    ...plat,
    parcels,
    yards: cuts.flatMap((cut) => cut.yards),
    warnings: plat.warnings.filter(({ kind }) => kind !== 'no-parcels' || !parcels.length),
  }
}
