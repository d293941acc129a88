import type { FeatureCollection } from 'geojson';
import type { Plat } from '../plat/types.js';
import type { Georeference } from './georeference.js';
export type Layer = 'boundary' | 'blocks' | 'yards' | 'obstacles' | 'parcels' | 'parking' | 'buildings' | 'roads' | 'junctions';
/** @import { Feature, FeatureCollection, Geometry } from 'geojson' */
/** @import { Plat } from '../plat/types.js' */
/** @import { Georeference } from './georeference.js' */
/** @import { AnyParcel } from '../build/types.js' */
/** @typedef {'boundary' | 'blocks' | 'yards' | 'obstacles' | 'parcels' | 'parking' | 'buildings' | 'roads' | 'junctions'} Layer */
/** @type {readonly Layer[]} From the bottom of a map to its top. */
export declare const LAYERS: readonly Layer[];
/**
 * A plat as RFC 7946 GeoJSON, with lengths in metres and areas in m². Each feature has a `kind`.
 * @param {Plat} plat
 * @param {object} [options]
 * @param {Georeference | undefined} [options.georeference] As a reader returned it. By default, longitude 0 and latitude 0.
 * @param {readonly Layer[]} [options.layers] By default, all but the boundary, blocks and junctions.
 * @returns {FeatureCollection}
 */
export declare function toGeoJSON(plat: Plat, options?: {
    georeference?: Georeference | undefined;
    layers?: readonly Layer[];
}): FeatureCollection;
