import type { Bounds } from '../geometry/bounds.js';
import type { Point } from '../geometry/shapes.js';
import type { Terrain } from '../terrain/terrain.js';
import type { Georeference } from './georeference.js';
import type { Encoding } from './raster.js';
export type HeightmapOptions = {
    /**
     * That of the file to line up with. By default the heightmap's middle.
     */
    georeference?: Georeference | undefined;
    /**
     * As for `fromGeoJSON`. By default the file's own.
     */
    crs?: string | number;
    /**
     * The distance between a picture's pixels. For a file with a position, the size to resample it to.
     */
    cellSize?: number;
    /**
     * Where a picture's bottom left pixel stands. Default `[0, 0]`.
     */
    origin?: Point;
    /**
     * The web map tile that a picture is.
     */
    tile?: [zoom: number, x: number, y: number];
    /**
     * Read only what covers this part of the city.
     */
    bounds?: Bounds;
    /**
     * By default, told from the colours.
     */
    encoding?: Encoding;
    /**
     * The heights of black and white in a grey picture.
     */
    heightRange?: [black: number, white: number];
    /**
     * The height of one unit of the file's numbers.
     */
    heightScale?: number;
    /**
     * The number that marks a cell with no data. By default the file's own.
     */
    noData?: number;
    /**
     * The height of such cells. By default they are filled smoothly from around.
     */
    fillHeight?: number;
};
/**
 * Checks the options, and reads enough of a file to place it.
 * @param {import('./text.js').Bytes} bytes
 * @param {HeightmapOptions} options
 */
export declare function openHeightmap(bytes: import('./text.js').Bytes, options: HeightmapOptions): Promise<import("./raster.js").Raster>;
/**
 * Reads a PNG, a GeoTIFF or an ESRI ASCII grid onto the city's plane.
 * @param {import('./text.js').Bytes} bytes
 * @param {HeightmapOptions} [options]
 * @returns {Promise<Terrain & { georeference: Georeference, filled: number }>} `filled` counts the file's
 *   cells that had no data.
 */
export declare function readHeightmap(bytes: import('./text.js').Bytes, options?: HeightmapOptions): Promise<Terrain & {
    georeference: Georeference;
    filled: number;
}>;
