import type { Bounds } from '../geometry/bounds.js';
import type { Plat, PlatRoad } from '../plat/types.js';
/**
 * The areas that a tile owns, the roads that may have pieces in it, and how far they all reach.
 * @param {Plat} plat
 * @param {Bounds} tile
 */
export declare function contentsOf({ parcels, yards, obstacles, roads }: Plat, tile: Bounds): {
    parcels: import("../plat/types.js").Parcel[];
    yards: import("../plat/types.js").Yard[];
    obstacles: import("../plat/types.js").PlatObstacle[];
    roads: PlatRoad[];
    reach: Bounds;
};
