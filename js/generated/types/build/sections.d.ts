import type { PackedRoads, Road } from '../geometry/roads.js';
import type { Terrain } from '../terrain/terrain.js';
/**
 * @param {readonly Road[]} roads
 * @param {PackedRoads} packed The same roads.
 * @param {Terrain} [terrain]
 */
export declare function sectionsOf(roads: readonly Road[], packed: PackedRoads, terrain?: Terrain): {
    sections: Float64Array<ArrayBuffer>;
    strips: Float64Array<ArrayBuffer>;
};
