import type { Bounds } from '../geometry/bounds.js';
import type { Road } from '../geometry/roads.js';
import type { Point } from '../geometry/shapes.js';
import type { Sketch } from './sketch.js';
import type { Survey } from './survey.js';
import type { ChangeTarget, PlatDocument } from './types.js';
/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Road } from '../geometry/roads.js' */
/** @import { Point } from '../geometry/shapes.js' */
/** @import { Sketch } from './sketch.js' */
/** @import { Survey } from './survey.js' */
/** @import { ChangeTarget, PlatDocument } from './types.js' */
declare const Observable: new () => ChangeTarget;
/** The half of a `Surveyor` that only reads. */
export declare class SurveyView extends Observable {
    #private;
    /** @param {Survey} survey */
    constructor(survey: Survey);
    /** The options that no edit changes. */
    get options(): import("./types.js").Settings;
    get zones(): readonly import("../zoning/rules.js").Zone[];
    /** In the order they were drawn, each with its id. */
    get sketches(): readonly ((Road | Sketch) & {
        id: string;
    })[];
    /** The road of each sketch. */
    get roads(): readonly import("../plat/types.js").PlatRoad[];
    /** By road id; empty if there is no terrain. */
    get grades(): Record<string, import("../terrain/grade.js").Grade>;
    /** The whole developed plat, assembled when first asked for after it has changed. */
    get plat(): import("../build/types.js").DevelopedPlat;
    /** A copy of the whole terrain, made when first asked for after it has changed. */
    get terrain(): import("../terrain/terrain.js").Terrain | undefined;
    /** @param {string} id */
    sketch(id: string): ((Road | Sketch) & {
        id: string;
    }) | undefined;
    /** @param {string} id */
    parcel(id: string): (import("../plat/types.js").Parcel & import("../build/types.js").Development) | undefined;
    /** @param {Point} point */
    parcelAt(point: Point): (import("../plat/types.js").Parcel & import("../build/types.js").Development) | undefined;
    /**
     * The roads and developed parcels that may come into a box: what it takes to redraw that part.
     * @param {Bounds} bounds
     */
    near(bounds: Bounds): {
        roads: import("../plat/types.js").PlatRoad[];
        parcels: (import("../plat/types.js").Parcel & import("../build/types.js").Development)[];
    };
    /**
     * A copy of the samples under a box, as a terrain.
     * @param {Bounds} bounds
     */
    terrainIn(bounds: Bounds): import("../terrain/terrain.js").Terrain | undefined;
    /**
     * `snapPoint` on this survey's roads and terrain.
     * @param {Point} point
     * @param {import('../terrain/snap.js').SnapOptions & { except?: string }} [options] `except` is the id of a
     *   road to pass over, such as the one being dragged.
     */
    snap(point: Point, options?: import('../terrain/snap.js').SnapOptions & {
        except?: string;
    }): import("../terrain/snap.js").Snap;
    /**
     * What `commit` would return, with nothing changed.
     * @param {Sketch | Road} sketch
     */
    preview(sketch: Sketch | Road): import("./types.js").SurveyedRoad;
    /**
     * The sketches and the terrain as they are now.
     * @param {string} name
     */
    savePlan(name: string): Uint8Array<ArrayBufferLike>;
    /**
     * The plat document: the developed plat, with its overrides and the zoning that it was made under.
     * @returns {PlatDocument}
     */
    submit(): PlatDocument;
}
export {};
