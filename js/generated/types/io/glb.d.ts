import type { Bounds } from '../geometry/bounds.js';
import type { Plat } from '../plat/types.js';
import type { Terrain } from '../terrain/terrain.js';
import type { Georeference } from './georeference.js';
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
export declare function toGLB(plat: Plat, options?: {
    terrain?: Terrain | undefined;
    ground?: boolean;
    bounds?: Bounds;
    georeference?: Georeference | undefined;
}): Promise<Uint8Array<ArrayBuffer>>;
