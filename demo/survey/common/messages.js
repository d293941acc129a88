// What the worker tells the page. Lengths are centimetres, but meshes are in the metres of `platMesh`.

/** @import { Bounds, Contour, DevelopedParcel, Grade, Plat, Point, Terrain, Zone } from 'city-layout' */

/**
 * @typedef {object} Triangles
 * @property {Float32Array} positions
 * @property {Int16Array} normals Four a vertex.
 * @property {Uint8Array} colours Eight a vertex: the colour in play, the layer, the colour on the plan, a spare.
 * @property {Float32Array} [details] Two a vertex, whose meaning is the material's.
 * @property {Uint16Array | Uint32Array} indices
 * @property {[min: number[], max: number[]]} box
 */

/**
 * @typedef {object} Tile All that is drawn of one square of the map.
 * @property {string} key
 * @property {Point} origin
 * @property {Bounds} bounds
 * @property {Partial<Record<'surface' | 'buildings' | 'trees', Triangles>>} meshes
 * @property {Contour[]} contours
 * @property {Float32Array[]} lots Outlines, as x,z pairs.
 * @property {Point[]} violations A point on each lot that breaks a rule.
 */

/**
 * @typedef {object} DrawnRoad
 * @property {Plat['roads'][number]} road
 * @property {Omit<Grade, 'segments'>} grade
 * @property {[from: Point, to: Point][]} steep
 */

/** @typedef {{ origin: Point, mesh?: Triangles }} Placed */
/** @typedef {Placed & { parcels: DevelopedParcel[] }} Selection */

/**
 * @typedef {object} Update
 * @property {{ name: string, focus: Bounds }} [opened] Present if another survey replaces all that was shown.
 * @property {{ patch: Terrain, replaced: boolean }} [terrain]
 * @property {readonly Zone[]} [zones]
 * @property {Placed} [plinth]
 * @property {Selection} [selection]
 * @property {Tile[]} tiles
 * @property {boolean} allTiles Whether there are no others.
 * @property {DrawnRoad[]} roads New and changed.
 * @property {string[]} removedRoads
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {number} scriptMs The worker's time, from the command to this message.
 */

/** @typedef {{ blocks: number, parcels: number, violations: number }} Totals */

/**
 * @typedef {object} News
 * @property {Update} update
 * @property {{ label: string, share?: number } | null} progress
 * @property {Totals} totals
 * @property {'saving' | 'saved' | 'unsaved'} storage
 * @property {string} problem
 */

export {}
