/**
 * Each material's suggested colour, in the order of cl_material in csrc/build/mesh.h.
 * A road's strips are of the materials that have their kinds' names.
 */
declare const MATERIALS: {
    ground: number;
    lot: number;
    yard: number;
    park: number;
    obstacle: number;
    paving: number;
    marking: number;
    verge: number;
    sidewalk: number;
    median: number;
    parking: number;
    bike: number;
    lane: number;
    rail: number;
    wall: number;
    roof: number;
};
export type Material = keyof typeof MATERIALS;
/** @typedef {keyof typeof MATERIALS} Material */
export declare const MATERIAL_NAMES: Material[];
/** Each material's number in the C. */
export declare const MATERIAL_INDEX: Record<Material, number>;
/**
 * @param {Material} material
 * @returns {[r: number, g: number, b: number]}
 */
export declare function colourOf(material: Material): [r: number, g: number, b: number];
export {};
