import type { Bounds } from '../geometry/bounds.js';
import type { Point } from '../geometry/shapes.js';
import type { Mapping } from './interpolate.js';
export type Georeference = {
    longitude: number;
    latitude: number;
} | 'local';
export type CRS = {
    /**
     * proj4's own.
     */
    projection: any;
    inDegrees: boolean;
    /**
     * Whether its axes are other than east and north.
     */
    turnsAxes: boolean;
    /**
     * The metres in one of its units, unless it is in degrees.
     */
    unit: number;
};
/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Mapping } from './interpolate.js' */
/**
 * Where the point [0, 0] is, in WGS 84 degrees. `'local'` is for plain metres with no place on the Earth.
 * @typedef {{ longitude: number, latitude: number } | 'local'} Georeference
 */
/**
 * A coordinate system of files.
 * @typedef {object} CRS
 * @property {any} projection proj4's own.
 * @property {boolean} inDegrees
 * @property {boolean} turnsAxes Whether its axes are other than east and north.
 * @property {number} unit The metres in one of its units, unless it is in degrees.
 */
/** How far from its origin the plane is used. Lengths there are 0.3% too long, and at 50 km 0.003%. */
export declare const REACH = 50000000;
/**
 * @param {string} definition A PROJ string or WKT.
 * @returns {CRS}
 */
export declare function defineCRS(definition: string): CRS;
export declare const WGS84: CRS;
/** @param {Georeference} georeference */
export declare function checkGeoreference(georeference: Georeference): "local" | {
    longitude: number;
    latitude: number;
};
/** Whether bounds could be longitudes, in either convention, and latitudes. */
export declare const fitsDegrees: (/** @type {Bounds} */ [west, south, east, north]: Bounds) => boolean;
/** The same longitude, within half a turn of `near`. */
export declare const unwrap: (/** @type {number} */ longitude: number, near?: number) => number;
/**
 * The georeference whose origin is at, or within some metres of, a point of a file.
 * @param {CRS | 'local'} crs
 * @param {Point} point
 * @returns {Georeference}
 */
export declare function georeferenceAt(crs: CRS | 'local', point: Point): Georeference;
/**
 * Maps a file's coordinates to the city's centimetres, and back. The city's plane is a transverse Mercator
 * projection about the origin, so angles are true, and so is north at the origin.
 * @param {CRS | 'local'} crs
 * @param {Georeference} georeference
 * @returns {{ toCity: Mapping, toFile: Mapping }}
 */
export declare function mappings(crs: CRS | 'local', georeference: Georeference): {
    toCity: Mapping;
    toFile: Mapping;
};
/**
 * `toCity` for many points, within 0.1 mm.
 * @param {CRS | 'local'} crs
 * @param {Georeference} georeference
 */
export declare function fastToCity(crs: CRS | 'local', georeference: Georeference): Mapping;
/**
 * From the city to longitude and latitude, for many points, within 0.1 mm. Longitudes run on past ±180°.
 * @param {Exclude<Georeference, 'local'>} georeference
 */
export declare function fastToDegrees(georeference: Exclude<Georeference, 'local'>): Mapping;
