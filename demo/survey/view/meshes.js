import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Sphere,
  Vector3,
} from 'three'
import { METRE } from '../common/plane.js'

/** @import { Point } from 'city-layout' */
/** @import { Triangles } from '../common/messages.js' */

/**
 * @param {Triangles} triangles
 * @param {Point} origin
 * @param {import('three').Material} material
 */
export function meshOf({ positions, normals, colours, details, indices, box }, origin, material) {
  const paints = new InterleavedBuffer(colours, 8)
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('normal', new BufferAttribute(normals, 4, true))
    .setAttribute('play', new InterleavedBufferAttribute(paints, 4, 0, true))
    .setAttribute('plan', new InterleavedBufferAttribute(paints, 4, 4, true))
    .setIndex(new BufferAttribute(indices, 1))
  if (details) geometry.setAttribute('detail', new BufferAttribute(details, 2))
  geometry.boundingBox = new Box3(new Vector3(...box[0]), new Vector3(...box[1]))
  geometry.boundingSphere = geometry.boundingBox.getBoundingSphere(new Sphere())
  const mesh = new Mesh(geometry, material)
  mesh.position.set(origin[0] / METRE, 0, -origin[1] / METRE)
  mesh.receiveShadow = true
  return mesh
}

/** @param {Mesh | undefined} mesh */
export function discard(mesh) {
  mesh?.removeFromParent().geometry.dispose()
}
