import type { PackedRoads, Road } from '../geometry/roads.js';
import type { Terrain } from '../terrain/terrain.js';
/**
 * Also returns the width of the widest road.
 * @param {readonly Road[]} roads
 * @param {PackedRoads} packed The same roads.
 * @param {Terrain} [terrain]
 */
export declare function sectionsOf(roads: readonly Road[], packed: PackedRoads, terrain?: Terrain): {
    sections: Float64Array<ArrayBuffer>;
    strips: Float64Array<ArrayBuffer>;
    widest: number;
};
