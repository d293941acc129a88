import type { Road, RoadClass } from '../geometry/roads.js';
import type { Point } from '../geometry/shapes.js';
export type PlatRoad = Road & {
    id: string;
    class: RoadClass;
    level: number;
};
export type Junction = {
    id: string;
    position: Point;
    /**
     * `'endpoint'` where every road ends there.
     */
    kind: 'endpoint' | 'mid-span';
    roadIds: string[];
    /**
     * Whether two arms meet at under 15°.
     */
    tight: boolean;
};
export type FrontageEdge = {
    id: string;
    roadId: string;
    side: 'left' | 'right';
    /**
     * With the land on their left.
     */
    points: Point[];
    /**
     * The length that a junction wedge took at its start.
     */
    trimStart: number;
    trimEnd: number;
};
export type Block = {
    id: string;
    polygon: Point[];
    holes: Point[][];
    frontageEdgeIds: string[];
    /**
     * For `subdivideBlock`; its layout is private.
     */
    kerbs: number[][];
};
export type EdgeKind = 'front' | 'street' | 'side' | 'rear';
export type Parcel = {
    id: string;
    basePolygon: Point[];
    /**
     * In cm².
     */
    area: number;
    /**
     * Its main frontage.
     */
    frontageEdgeId: string;
    /**
     * The second street of a corner or through lot.
     */
    sideEdgeId?: string;
    /**
     * Null beside roads that enclose nothing.
     */
    blockId: string | null;
    /**
     * The `code` of the zone it lies in.
     */
    zone?: string | object;
    /**
     * For the edge that starts at each point; `'street'` is on the second street.
     */
    edgeKinds: EdgeKind[];
    /**
     * The distance along its road at which it is reached.
     */
    station: number;
    subdivisionMode: 'block' | 'road-facing' | 'junction';
};
export type Yard = {
    polygon: Point[];
    holes: Point[][];
    blockId: string;
};
export type PlatObstacle = {
    polygon: Point[];
    holes: Point[][];
    dry?: boolean;
};
export type Warning = {
    kind: string;
    message: string;
    position?: Point;
};
export type Plat = {
    roads: PlatRoad[];
    junctions: Junction[];
    frontageEdges: FrontageEdge[];
    blocks: Block[];
    parcels: Parcel[];
    yards: Yard[];
    warnings: Warning[];
    /**
     * Where that option was given.
     */
    boundary?: {
        polygon: Point[];
        holes: Point[][];
    };
    /**
     * Where any were given.
     */
    obstacles?: PlatObstacle[];
};
/** @import { Road, RoadClass } from '../geometry/roads.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @typedef {Road & { id: string, class: RoadClass, level: number }} PlatRoad A road with its defaults filled in: it has `width` unless it has a `bundle`. */
/**
 * @typedef {object} Junction
 * @property {string} id
 * @property {Point} position
 * @property {'endpoint' | 'mid-span'} kind `'endpoint'` where every road ends there.
 * @property {string[]} roadIds
 * @property {boolean} tight Whether two arms meet at under 15°.
 */
/**
 * @typedef {object} FrontageEdge An unbroken stretch of one road's kerb.
 * @property {string} id
 * @property {string} roadId
 * @property {'left' | 'right'} side
 * @property {Point[]} points With the land on their left.
 * @property {number} trimStart The length that a junction wedge took at its start.
 * @property {number} trimEnd
 */
/**
 * @typedef {object} Block Land that roads enclose.
 * @property {string} id
 * @property {Point[]} polygon
 * @property {Point[][]} holes
 * @property {string[]} frontageEdgeIds
 * @property {number[][]} kerbs For `subdivideBlock`; its layout is private.
 */
/** @typedef {'front' | 'street' | 'side' | 'rear'} EdgeKind */
/**
 * @typedef {object} Parcel
 * @property {string} id
 * @property {Point[]} basePolygon
 * @property {number} area In cm².
 * @property {string} frontageEdgeId Its main frontage.
 * @property {string} [sideEdgeId] The second street of a corner or through lot.
 * @property {string | null} blockId Null beside roads that enclose nothing.
 * @property {string | object} [zone] The `code` of the zone it lies in.
 * @property {EdgeKind[]} edgeKinds For the edge that starts at each point; `'street'` is on the second street.
 * @property {number} station The distance along its road at which it is reached.
 * @property {'block' | 'road-facing' | 'junction'} subdivisionMode
 */
/** @typedef {{ polygon: Point[], holes: Point[][], blockId: string }} Yard What is left of a block. */
/** @typedef {{ polygon: Point[], holes: Point[][], dry?: boolean }} PlatObstacle Water, unless it is `dry`. */
/** @typedef {{ kind: string, message: string, position?: Point }} Warning */
/**
 * @typedef {object} Plat
 * @property {PlatRoad[]} roads
 * @property {Junction[]} junctions
 * @property {FrontageEdge[]} frontageEdges
 * @property {Block[]} blocks
 * @property {Parcel[]} parcels
 * @property {Yard[]} yards
 * @property {Warning[]} warnings
 * @property {{ polygon: Point[], holes: Point[][] }} [boundary] Where that option was given.
 * @property {PlatObstacle[]} [obstacles] Where any were given.
 */
export {};
