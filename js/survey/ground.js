import { Tile } from '../snapshot/tile.js'
import { cropTerrain, differingPatch, overlayPatch, readPatch, writePatch } from '../terrain/patch.js'
import { checkHeights, checkTerrain, wholePatch } from '../terrain/terrain.js'
import { sameData } from './data.js'
import { eachDifference, itemAt, withItem } from './shared-list.js'

/** @import { Patch, Terrain, TerrainGrid } from '../terrain/terrain.js' */
/** @import { Changes } from './changes.js' */

/**
 * A terrain as it was handed over. While it is in use, a tile that no edit has touched needs no copy, since the
 * live heights still hold it.
 * @typedef {{ grid: TerrainGrid, originals: Tile[] }} Baseline
 */

/** @typedef {{ baseline: Baseline, tiles: import('./shared-list.js').SharedList<Tile> } | undefined} GroundMemento */

const TILE_SIDE = 64

/** @param {TerrainGrid} terrain */
const gridOf = ({ columns, rows, cellSize, origin: [x, z] }) =>
  /** @type {TerrainGrid} */ ({ columns, rows, cellSize, origin: [x + 0, z + 0] })

/**
 * @param {TerrainGrid} grid
 * @param {number} index
 * @returns {Patch}
 */
function tilePatch(grid, index) {
  const across = Math.ceil(grid.columns / TILE_SIDE)
  const column = (index % across) * TILE_SIDE
  const row = Math.floor(index / across) * TILE_SIDE
  return {
    column,
    row,
    columns: Math.min(TILE_SIDE, grid.columns - column),
    rows: Math.min(TILE_SIDE, grid.rows - row),
  }
}

/**
 * The indices of the tiles that hold part of a patch.
 * @param {TerrainGrid} grid
 */
function* tilesUnder(grid, { column, row, columns, rows } = wholePatch(grid)) {
  const across = Math.ceil(grid.columns / TILE_SIDE)
  for (let up = Math.floor(row / TILE_SIDE); up * TILE_SIDE < row + rows; up++)
    for (let i = Math.floor(column / TILE_SIDE); i * TILE_SIDE < column + columns; i++) yield up * across + i
}

/**
 * Gives a baseline a compressed copy of every tile that it lacks.
 * @param {Baseline} baseline
 * @param {Terrain} terrain
 */
function complete({ originals }, terrain) {
  for (const index of tilesUnder(terrain)) {
    const patch = tilePatch(terrain, index)
    originals[index] ??= new Tile(readPatch(terrain, patch), patch.columns)
    originals[index].compress()
  }
}

/** @param {Terrain} terrain */
const checkWhole = (terrain) => checkHeights(checkTerrain(terrain), wholePatch(terrain))

/**
 * Compresses the tiles that one step changed.
 * @param {GroundMemento} before
 * @param {GroundMemento} after
 */
export function compressStep(before, after) {
  eachDifference(before?.tiles, after?.tiles, (_, tile, index) => {
    tile?.compress()
    after?.baseline.originals[index]?.compress()
  })
}

/** A survey's live terrain, and the making and restoring of its mementos. */
export class Ground {
  /** @type {Terrain | undefined} Changed in place. */
  terrain
  /** @type {GroundMemento} */
  memento

  /** @param {Terrain} [terrain] */
  constructor(terrain) {
    if (terrain === undefined) return
    checkWhole(terrain)
    this.terrain = cropTerrain(terrain, wholePatch(terrain))
    this.memento = { baseline: { grid: gridOf(terrain), originals: [] }, tiles: undefined }
  }

  /**
   * The memento of this terrain with new heights in a patch. It shares each tile that they leave as it is.
   * @param {{ patch: Patch, heights: Float32Array }} edit
   * @returns {GroundMemento}
   */
  withPatch({ patch, heights }) {
    const terrain = /** @type {Terrain} */ (this.terrain)
    const { baseline, tiles: old } = /** @type {NonNullable<GroundMemento>} */ (this.memento)
    let tiles = old
    for (const index of tilesUnder(terrain, patch)) {
      const place = tilePatch(terrain, index)
      const before = readPatch(terrain, place)
      const after = overlayPatch(before.slice(), place, heights, patch)
      if (!differingPatch(before, after, place)) continue
      baseline.originals[index] ??= new Tile(before, place.columns)
      tiles = withItem(tiles, index, new Tile(after, place.columns))
    }
    return tiles === old ? this.memento : { baseline, tiles }
  }

  /**
   * The memento of another terrain, or of none.
   * @param {Terrain | undefined} terrain
   * @returns {GroundMemento}
   */
  withTerrain(terrain) {
    if (terrain === undefined) return undefined
    checkWhole(terrain)
    const baseline = { grid: gridOf(terrain), originals: [] }
    if (sameData(baseline.grid, this.memento?.baseline.grid))
      return this.withPatch({ patch: wholePatch(terrain), heights: terrain.heights })
    complete(baseline, terrain)
    return { baseline, tiles: undefined }
  }

  /**
   * @param {GroundMemento} memento
   * @param {Changes} changes
   */
  restore(memento, changes) {
    const { terrain, memento: old } = this
    if (memento?.baseline !== old?.baseline) {
      if (old && terrain) complete(old.baseline, terrain)
      this.terrain = memento && rebuild(memento)
      changes.noteNewTerrain(terrain, this.terrain)
    } else if (memento && terrain)
      eachDifference(old?.tiles, memento.tiles, (_, tile, index) => {
        const place = tilePatch(terrain, index)
        const heights = (tile ?? memento.baseline.originals[index]).heights()
        const changed = differingPatch(readPatch(terrain, place), heights, place)
        writePatch(terrain, place, heights)
        if (changed) changes.noteHeights(terrain, changed)
      })
    this.memento = memento
  }
}

/** @param {NonNullable<GroundMemento>} memento Whose baseline is complete. */
function rebuild({ baseline: { grid, originals }, tiles }) {
  const terrain = { ...grid, heights: new Float32Array(grid.columns * grid.rows) }
  for (const index of tilesUnder(grid))
    writePatch(terrain, tilePatch(grid, index), (itemAt(tiles, index) ?? originals[index]).heights())
  return terrain
}
