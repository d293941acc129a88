import type { Bounds } from '../geometry/bounds.js';
import type { Road } from '../geometry/roads.js';
import type { Point } from '../geometry/shapes.js';
import type { Replat } from './live-parcels.js';
import type { SubdivideOptions } from './options.js';
import type { Plat, PlatRoad } from './types.js';
/**
 * A plat that is edited road by road. Its wasm instance keeps the kerbs, so an edit works out only its own
 * neighbourhood. If an edit throws, nothing has changed.
 */
export declare class LivePlat {
    #private;
    /** @param {SubdivideOptions} [options] */
    constructor(options?: SubdivideOptions);
    /**
     * Adds roads and removes others by id; an update is both.
     * @param {{ add?: readonly Road[], remove?: readonly string[] }} edit
     * @returns {Replat}
     */
    edit({ add, remove }: {
        add?: readonly Road[];
        remove?: readonly string[];
    }): Replat;
    /**
     * @param {SubdivideOptions['zones']} zones
     * @returns {Replat}
     */
    setZones(zones: SubdivideOptions['zones']): Replat;
    /** @param {string} id */
    parcel(id: string): import("./types.js").Parcel | undefined;
    /** @param {Point} point */
    parcelAt(point: Point): import("./types.js").Parcel | undefined;
    /**
     * The parcels that may come into `bounds`, in no set order.
     * @param {Bounds} bounds
     */
    parcelsNear(bounds: Bounds): import("./types.js").Parcel[];
    /**
     * The roads, tunnels too, whose corridors may come into `bounds`, in no set order.
     * @param {Bounds} bounds
     */
    roadsNear(bounds: Bounds): PlatRoad[];
    /** The whole plat, with its blocks and yards. It lasts until the next edit. */
    get plat(): Plat;
}
