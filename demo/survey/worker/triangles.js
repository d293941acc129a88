/** @import { PlatMesh } from 'city-layout' */
/** @import { Triangles } from '../common/messages.js' */

/** @typedef {PlatMesh['groups'][number]} Group */
/** @typedef {Pick<Group, 'positions' | 'normals' | 'indices'>} Shape */

/**
 * How a vertex looks. One object is reused for all of a part.
 * @typedef {{ play: number, plan: number, layer: number, u: number, v: number }} Paint
 */

/** @typedef {{ shape: Shape, paint: (paint: Paint, vertex: number) => void }} Part */

const FULL_NORMAL = 32_767

/**
 * Joins parts into what one draw call takes.
 * @param {Part[]} parts
 * @returns {Triangles | undefined}
 */
export function joinParts(parts, hasDetails = false) {
  const count = parts.reduce((sum, { shape }) => sum + shape.positions.length / 3, 0)
  if (!count) return undefined
  const positions = new Float32Array(3 * count)
  const normals = new Int16Array(4 * count)
  const colours = new Uint8Array(8 * count)
  const words = new DataView(colours.buffer)
  const details = hasDetails ? new Float32Array(2 * count) : undefined
  const Indices = count < 2 ** 16 ? Uint16Array : Uint32Array
  const indices = new Indices(parts.reduce((sum, { shape }) => sum + shape.indices.length, 0))
  let [vertex, corner] = [0, 0]
  for (const { shape, paint } of parts) {
    positions.set(shape.positions, 3 * vertex)
    for (let i = 0; i < shape.indices.length; i++) indices[corner++] = vertex + shape.indices[i]
    const look = { play: 0, plan: 0, layer: 0, u: 0, v: 0 }
    for (let i = 0; 3 * i < shape.positions.length; i++, vertex++) {
      paint(look, i)
      for (let axis = 0; axis < 3; axis++)
        normals[4 * vertex + axis] = FULL_NORMAL * shape.normals[3 * i + axis]
      words.setUint32(8 * vertex, (look.play << 8) | look.layer)
      words.setUint32(8 * vertex + 4, look.plan << 8)
      if (!details) continue
      details[2 * vertex] = look.u
      details[2 * vertex + 1] = look.v
    }
  }
  return { positions, normals, colours, details, indices, box: boxOf(positions) }
}

/**
 * @param {Float32Array} positions
 * @returns {Triangles['box']}
 */
function boxOf(positions) {
  const [min, max] = [Array(3).fill(Infinity), Array(3).fill(-Infinity)]
  for (let axis = 0; axis < 3; axis++)
    for (let i = axis; i < positions.length; i += 3) {
      if (positions[i] < min[axis]) min[axis] = positions[i]
      if (positions[i] > max[axis]) max[axis] = positions[i]
    }
  return [min, max]
}

/** @param {Triangles | undefined} mesh */
export const buffersOf = (mesh) =>
  Object.values(mesh ?? {}).flatMap((part) => (ArrayBuffer.isView(part) ? [part.buffer] : []))
