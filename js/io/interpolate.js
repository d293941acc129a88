/** @typedef {{ column: number, row: number, terms: Float64Array }} Cell */
/** @typedef {(x: number, y: number) => import('../geometry/shapes.js').Point} Mapping NaN where it is not defined. */

/**
 * Turns a quadratic's values at 0, ½ and 1 into its coefficients, in place.
 * @param {Float64Array} terms
 * @param {number} first
 * @param {number} stride
 */
function fitQuadratic(terms, first, stride) {
  const half = terms[first + stride] - terms[first]
  const whole = terms[first + 2 * stride] - terms[first]
  terms[first + stride] = 4 * half - whole
  terms[first + 2 * stride] = 2 * whole - 4 * half
}

/**
 * The nine coefficients of each coordinate of the biquadratic through nine exact points of a cell.
 * @param {(u: number, v: number) => number[]} exact Over 0 to 1.
 */
function fitCell(exact) {
  const terms = new Float64Array(18)
  for (let i = 0; i < 9; i++) [terms[i], terms[9 + i]] = exact((i % 3) / 2, Math.floor(i / 3) / 2)
  for (const first of [0, 3, 6, 9, 12, 15]) fitQuadratic(terms, first, 1)
  for (const first of [0, 1, 2, 9, 10, 11]) fitQuadratic(terms, first, 3)
  return terms
}

/** @type {(terms: Float64Array, at: number, u: number, v: number) => number} */
function biquadratic(terms, at, u, v) {
  const constant = terms[at] + u * (terms[at + 1] + u * terms[at + 2])
  const linear = terms[at + 3] + u * (terms[at + 4] + u * terms[at + 5])
  const square = terms[at + 6] + u * (terms[at + 7] + u * terms[at + 8])
  return constant + v * (linear + v * square)
}

/**
 * Stands in for a smooth mapping, at a small part of its cost: a biquadratic in each cell of a fixed lattice.
 * @param {Mapping} exact
 * @param {number} cellSize
 * @returns {Mapping}
 */
export function interpolated(exact, cellSize) {
  /** @type {Map<number, Cell>} */
  const cells = new Map()
  /** @type {(column: number, row: number) => Cell} */
  function cellAt(column, row) {
    const key = column * 2 ** 26 + row
    let found = cells.get(key)
    if (!found) {
      found = { column, row, terms: fitCell((u, v) => exact((column + u) * cellSize, (row + v) * cellSize)) }
      cells.set(key, found)
    }
    return found
  }

  /** @type {Cell} */
  let cell = { column: NaN, row: NaN, terms: new Float64Array() }
  return (x, y) => {
    const column = Math.floor(x / cellSize)
    const row = Math.floor(y / cellSize)
    if (column !== cell.column || row !== cell.row) cell = cellAt(column, row)
    const u = x / cellSize - column
    const v = y / cellSize - row
    return [biquadratic(cell.terms, 0, u, v), biquadratic(cell.terms, 9, u, v)]
  }
}
