import type { Bounds } from '../geometry/bounds.js';
import type { Point } from '../geometry/shapes.js';
import type { Plat } from '../plat/types.js';
import type { Terrain } from '../terrain/terrain.js';
export type MeshOptions = {
    /**
     * By default the ground is level, at height 0.
     */
    terrain?: Terrain | undefined;
    /**
     * Whether to add the terrain itself. Default false.
     */
    ground?: boolean;
    /**
     * One tile of the map. Tiles that adjoin share nothing and miss nothing.
     */
    bounds?: Bounds;
    /**
     * By default the middle of `bounds`, or else of the plat.
     */
    origin?: Point;
};
export type MeshGroup = {
    material: import('./materials.js').Material;
    /**
     * A suggestion: sRGB, from 0 to 1.
     */
    color: [r: number, g: number, b: number];
    /**
     * Metres from the mesh's origin: x east, y up, −z north.
     */
    positions: Float32Array;
    normals: Float32Array;
    /**
     * Counter-clockwise, seen from outside.
     */
    indices: Uint32Array;
    /**
     * For each vertex, an index into `parcelIds`, or −1.
     */
    parcels: Int32Array;
};
export type PlatMesh = {
    origin: Point;
    parcelIds: string[];
    groups: MeshGroup[];
};
/**
 * A plat's roads, lots and yards, and its buildings and parking if it is developed, as triangles.
 * @param {Plat} plat
 * @param {MeshOptions} [options]
 * @returns {PlatMesh}
 */
export declare function platMesh(plat: Plat, options?: MeshOptions): PlatMesh;
