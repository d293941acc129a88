export type TerrainOptions = {
    /**
     * Default 257.
     */
    columns?: number;
    /**
     * Default `columns`.
     */
    rows?: number;
    /**
     * Default 1000.
     */
    cellSize?: number;
    /**
     * Default `[0, 0]`.
     */
    origin?: import('../geometry/shapes.js').Point;
    /**
     * Default 1.
     */
    seed?: import('../base/seed.js').Seed;
    /**
     * The height of the highest sample; the lowest is 0. Default 5000.
     */
    relief?: number;
    /**
     * About how far apart the hills are. Default half the longer side, up to 2 km.
     */
    hillSize?: number;
};
/**
 * Seeded, rolling hills.
 * @param {TerrainOptions} [options]
 * @returns {import('./terrain.js').Terrain}
 */
export declare function generateTerrain(options?: TerrainOptions): import('./terrain.js').Terrain;
