import type { PlatRoad } from './types.js';
/** @import { PlatRoad } from './types.js' */
/** @param {PlatRoad} road */
export declare const roadWidth: ({ width, bundle }: PlatRoad) => number;
/**
 * Bounds that hold a road's corridor. No arc strays farther from its chord than its own height.
 * @param {PlatRoad} road
 */
export declare function roadBounds(road: PlatRoad, bounds?: import("../geometry/bounds.js").Bounds): import("../geometry/bounds.js").Bounds;
