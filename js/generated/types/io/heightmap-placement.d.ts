import type { Point } from '../geometry/shapes.js';
import type { Patch, TerrainGrid } from '../terrain/terrain.js';
import type { CRS, Georeference } from './georeference.js';
import type { HeightmapOptions } from './heightmap.js';
import type { Raster } from './raster.js';
/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Patch, TerrainGrid } from '../terrain/terrain.js' */
/** @import { CRS, Georeference } from './georeference.js' */
/** @import { HeightmapOptions } from './heightmap.js' */
/** @import { Mapping } from './interpolate.js' */
/** @import { Affine, Raster } from './raster.js' */
/** Exact positions are found for every so many samples, and those between are interpolated. */
export declare const LATTICE_STEP = 32;
/**
 * Where a raster's middle is on the city's plane, when it has nothing to line up with.
 * @param {Raster} raster
 * @param {HeightmapOptions} options
 * @returns {Point}
 */
export declare function middleOfRaster(raster: Raster, options: HeightmapOptions): Point;
/**
 * Plans the resampling of a raster.
 * @param {Raster} raster
 * @param {HeightmapOptions} options Already checked.
 * @returns {{ grid: TerrainGrid, crs: CRS | 'local', georeference: Georeference, patch: Patch, lattice: Float64Array }} the
 *   samples to read, and the lattice over them that `cl_raster_resample` takes
 */
export declare function placeRaster(raster: Raster, options: HeightmapOptions): {
    grid: TerrainGrid;
    crs: CRS | 'local';
    georeference: Georeference;
    patch: Patch;
    lattice: Float64Array;
};
