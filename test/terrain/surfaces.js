/** A terrain whose samples are `heightAt(x, z)`. */
export function surface(heightAt, { columns = 41, rows = columns, cellSize = 1000, origin = [0, 0] } = {}) {
  const heights = Float32Array.from({ length: columns * rows }, (_, i) =>
    heightAt(origin[0] + (i % columns) * cellSize, origin[1] + Math.floor(i / columns) * cellSize),
  )
  return { columns, rows, cellSize, origin, heights }
}

/** A terrain from rows of heights, south first, a metre apart. */
export const table = (rows) =>
  surface((x, z) => rows[z / 100][x / 100], { columns: rows[0].length, rows: rows.length, cellSize: 100 })

export const bytesOf = ({ heights }) => Buffer.from(heights.buffer, heights.byteOffset, heights.byteLength)

/** What two terrains must share to be equal bit for bit, in a form that is quick to compare. */
export const bitsOf = (terrain) => terrain && { ...terrain, heights: bytesOf(terrain).toString('base64') }
