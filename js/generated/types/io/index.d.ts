/** @typedef {import('./georeference.js').Georeference} Georeference */
/** @typedef {import('./geojson-read.js').GeoJSONContents} GeoJSONContents */
/** @typedef {import('./geojson-read.js').GeoJSONOptions} GeoJSONOptions */
/** @typedef {import('./heightmap.js').HeightmapOptions} HeightmapOptions */
/** @typedef {import('./osm.js').Classification} Classification */
/** @typedef {import('./svg-frame.js').SVGOptions} SVGOptions */
export type Georeference = import('./georeference.js').Georeference;
export type GeoJSONContents = import('./geojson-read.js').GeoJSONContents;
export type GeoJSONOptions = import('./geojson-read.js').GeoJSONOptions;
export type HeightmapOptions = import('./heightmap.js').HeightmapOptions;
export type Classification = import('./osm.js').Classification;
export type SVGOptions = import('./svg-frame.js').SVGOptions;
export { fromGeoJSON } from './geojson-read.js';
export { toGeoJSON } from './geojson-write.js';
export { toGLB } from './glb.js';
export { readHeightmap } from './heightmap.js';
export { toSVG } from './svg.js';
