// glTF-Transform's `writeBinary` takes vertices number by number, and then copies the whole file three times.
// Here it writes only the JSON, and the arrays are copied once.

import { BufferUtils, Extension, Format, PropertyType, WebIO, WriterContext } from '@gltf-transform/core'

/** @import { Accessor, Document } from '@gltf-transform/core' */

const EXTENSION_NAME = 'arrays_in_place'
/** The words of a GLB's frame: "glTF", its version, "JSON" and "BIN". */
const [MAGIC, VERSION, JSON_CHUNK, BINARY_CHUNK] = [0x46546c67, 2, 0x4e4f534a, 0x004e4942]
const HEADER_BYTES = 12
const SPACE = 0x20

/**
 * The least and greatest x, y and z.
 * @param {ArrayLike<number>} positions
 */
function extentOf(positions) {
  let [minX, minY, minZ] = [Infinity, Infinity, Infinity]
  let [maxX, maxY, maxZ] = [-Infinity, -Infinity, -Infinity]
  for (let i = 0; i < positions.length; i += 3) {
    const x = positions[i]
    const y = positions[i + 1]
    const z = positions[i + 2]
    if (x < minX) minX = x
    if (x > maxX) maxX = x
    if (y < minY) minY = y
    if (y > maxY) maxY = y
    if (z < minZ) minZ = z
    if (z > maxZ) maxZ = z
  }
  return { min: [minX, minY, minZ], max: [maxX, maxY, maxZ] }
}

/** Describes each array of a document's primitives, so that the writer leaves it alone. It is not listed in the file. */
class ArraysInPlace extends Extension {
  /** @override */
  static EXTENSION_NAME = EXTENSION_NAME
  /** @override */
  extensionName = EXTENSION_NAME
  /** @override */
  prewriteTypes = [PropertyType.ACCESSOR]
  /** @type {Uint8Array[]} The buffer's contents, in order. */
  parts = []
  #byteLength = 0

  /**
   * @param {WriterContext} context
   * @param {Accessor} accessor
   * @param {number} target
   * @param {boolean} isPosition
   */
  #describe({ jsonDoc, accessorIndexMap }, accessor, target, isPosition) {
    const { accessors = [], bufferViews = [] } = jsonDoc.json
    const array = /** @type {Float32Array<ArrayBuffer>} */ (accessor.getArray())
    accessorIndexMap.set(accessor, accessors.length)
    accessors.push({
      bufferView: bufferViews.length,
      type: accessor.getType(),
      componentType: accessor.getComponentType(),
      count: accessor.getCount(),
      ...(isPosition && extentOf(array)),
    })
    bufferViews.push({ buffer: 0, byteOffset: this.#byteLength, byteLength: array.byteLength, target })
    const bytes = BufferUtils.pad(BufferUtils.toView(array))
    this.parts.push(bytes)
    this.#byteLength += bytes.length
  }

  /**
   * @override
   * @param {WriterContext} context
   */
  prewrite(context) {
    const { ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER } = WriterContext.BufferViewTarget
    for (const mesh of this.document.getRoot().listMeshes())
      for (const primitive of mesh.listPrimitives()) {
        for (const attribute of primitive.listAttributes())
          this.#describe(context, attribute, ARRAY_BUFFER, attribute === primitive.getAttribute('POSITION'))
        this.#describe(context, /** @type {Accessor} */ (primitive.getIndices()), ELEMENT_ARRAY_BUFFER, false)
      }
    return this
  }

  /**
   * @override
   * @param {WriterContext} context
   */
  write({ jsonDoc: { json } }) {
    json.buffers = this.parts.length ? [{ byteLength: this.#byteLength }] : []
    json.extensionsUsed = []
    return this
  }

  /** @override */
  read() {
    return this
  }
}

const words = (/** @type {number[]} */ ...values) => BufferUtils.toView(Uint32Array.from(values))
const sizeOf = (/** @type {Uint8Array[]} */ parts) => parts.reduce((sum, part) => sum + part.length, 0)
/** @type {(type: number, parts: Uint8Array[]) => Uint8Array[]} */
const chunk = (type, parts) => (parts.length ? [words(sizeOf(parts), type), ...parts] : [])

/**
 * The binary file of a document whose only arrays are those of indexed primitives.
 * @param {Document} document
 */
export async function writeGLB(document) {
  const { parts } = document.createExtension(ArraysInPlace)
  const { json } = await new WebIO()
    .registerExtensions([ArraysInPlace])
    .writeJSON(document, { format: Format.GLB })
  const text = BufferUtils.pad(BufferUtils.encodeText(JSON.stringify(json)), SPACE)
  const body = [...chunk(JSON_CHUNK, [text]), ...chunk(BINARY_CHUNK, parts)]
  return BufferUtils.concat([words(MAGIC, VERSION, HEADER_BYTES + sizeOf(body)), ...body])
}
