/**
 * Each material's suggested colour, in the order of cl_material in csrc/build/mesh.h.
 * A road's strips are of the materials that have their kinds' names.
 */
const MATERIALS = {
  ground: 0x93ad74,
  lot: 0xb4c493,
  yard: 0x86ab6c,
  park: 0x74a562,
  obstacle: 0x8db4c7,
  paving: 0x85868a,
  marking: 0xf2f2ec,
  verge: 0x7ba362,
  sidewalk: 0xcbc7be,
  median: 0x8fa878,
  parking: 0x696b70,
  bike: 0x9c6357,
  lane: 0x56585e,
  rail: 0x7a6c5f,
  wall: 0xe9dfcf,
  roof: 0xa8705c,
}

/** @typedef {keyof typeof MATERIALS} Material */

export const MATERIAL_NAMES = /** @type {Material[]} */ (/* @__PURE__ */ Object.keys(MATERIALS))

/** Each material's number in the C. */
export const MATERIAL_INDEX = /** @type {Record<Material, number>} */ (
  /* @__PURE__ */ Object.fromEntries(/* @__PURE__ */ MATERIAL_NAMES.map((name, i) => [name, i]))
)

/**
 * @param {Material} material
 * @returns {[r: number, g: number, b: number]}
 */
export function colourOf(material) {
  const hex = MATERIALS[material]
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255]
}
