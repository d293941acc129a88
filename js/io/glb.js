import { checkKeys } from '../base/check.js'
import { platMesh } from '../build/mesh.js'

/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Plat } from '../plat/types.js' */
/** @import { Terrain } from '../terrain/terrain.js' */
/** @import { Georeference } from './georeference.js' */

/** The most vertices that 16-bit indices can name: glTF keeps the last value for restarting a strip. */
const MOST_SHORT_INDICES = 65_535

/** glTF's colours are linear. */
const linear = (/** @type {number} */ srgb) =>
  srgb <= 0.04045 ? srgb / 12.92 : ((srgb + 0.055) / 1.055) ** 2.4

/**
 * Vertex attributes cannot be 32-bit integers, so this turns them into floats where they lie.
 * @param {Int32Array} integers
 */
function intoFloats(integers) {
  const floats = new Float32Array(integers.buffer)
  for (let i = 0; i < integers.length; i++) floats[i] = integers[i]
  return floats
}

/**
 * A plat as one binary glTF file, in metres, with x east, y up and north towards −z.
 * @param {Plat} plat Develop it first, for buildings.
 * @param {object} [options]
 * @param {Terrain | undefined} [options.terrain] The ground to lay it on.
 * @param {boolean} [options.ground] Whether to include the terrain itself. Default true.
 * @param {Bounds} [options.bounds] Only this window.
 * @param {Georeference | undefined} [options.georeference] Recorded in the scene's `extras`.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function toGLB(plat, options = {}) {
  checkKeys('options', options, ['terrain', 'ground', 'bounds', 'georeference'])
  const { terrain, ground = terrain !== undefined, bounds, georeference } = options
  const { origin, parcelIds, groups } = platMesh(plat, { terrain, ground, bounds })
  const { Document, VertexLayout, WebIO } = await import('@gltf-transform/core')

  const gltf = new Document()
  const extras = { north: '-z', origin: origin.map((cm) => cm / 100), georeference, parcelIds }
  const city = gltf.createNode('city')
  gltf.getRoot().setDefaultScene(gltf.createScene('city').setExtras(extras).addChild(city))
  const buffer = groups.length ? gltf.createBuffer() : null
  /** @type {(type: 'SCALAR' | 'VEC3', array: any) => import('@gltf-transform/core').Accessor} */
  const accessor = (type, array) => gltf.createAccessor().setType(type).setArray(array).setBuffer(buffer)

  for (const { material: name, color, positions, normals, indices, parcels } of groups) {
    const [red, green, blue] = color.map(linear)
    const primitive = gltf
      .createPrimitive()
      .setMaterial(gltf.createMaterial(name).setBaseColorFactor([red, green, blue, 1]).setMetallicFactor(0))
      .setAttribute('POSITION', accessor('VEC3', positions))
      .setAttribute('NORMAL', accessor('VEC3', normals))
      .setIndices(
        accessor('SCALAR', parcels.length <= MOST_SHORT_INDICES ? new Uint16Array(indices) : indices),
      )
    // A material belongs to parcels throughout, or not at all.
    if (parcels[0] >= 0) primitive.setAttribute('_PARCEL', accessor('SCALAR', intoFloats(parcels)))
    city.addChild(gltf.createNode(name).setMesh(gltf.createMesh(name).addPrimitive(primitive)))
  }
  return new WebIO().setVertexLayout(VertexLayout.SEPARATE).writeBinary(gltf)
}
