import type { Bounds } from '../geometry/bounds.js';
import type { Road } from '../geometry/roads.js';
import type { LivePlat } from '../plat/live-plat.js';
import type { PlatRoad } from '../plat/types.js';
import type { Changes } from './changes.js';
import type { Sketch } from './sketch.js';
export type Entry = {
    sketch: (Sketch | Road) & {
        id: string;
    };
    road: PlatRoad;
};
export type NetworkMemento = import('./shared-list.js').SharedList<Entry>;
/** A survey's sketches and their roads, in the order they were drawn, and the plat that they make. */
export declare class Network {
    #private;
    /** @type {NetworkMemento} */
    memento: NetworkMemento;
    /** @param {LivePlat} live */
    constructor(live: LivePlat);
    get sketches(): ((Road | Sketch) & {
        id: string;
    })[];
    get roads(): PlatRoad[];
    /** @param {string} id */
    find(id: string): Entry | undefined;
    /** @param {string} id */
    require(id: string): {
        entry: Entry;
        slot: number;
    };
    /**
     * The frozen roads, not the live plat's own copies of them.
     * @param {Bounds} bounds
     */
    roadsNear(bounds: Bounds): PlatRoad[];
    /** @param {Sketch | Road} sketch Checked. */
    entryOf(sketch: Sketch | Road): Entry;
    /** @param {Entry} entry */
    withAdded(entry: Entry): import("./shared-list.js").SharedList<Entry>;
    /**
     * @param {string} id
     * @param {Entry | undefined} entry
     */
    withReplaced(id: string, entry: Entry | undefined): import("./shared-list.js").SharedList<Entry>;
    /**
     * The memento of just these sketches. One that is here already keeps its road, and is not platted again.
     * @param {readonly (Sketch | Road)[]} sketches Checked.
     */
    withOnly(sketches: readonly (Sketch | Road)[]): NetworkMemento;
    /**
     * @param {NetworkMemento} memento
     * @param {Changes} [changes] Left out when nobody is to be told.
     */
    restore(memento: NetworkMemento, changes?: Changes): void;
}
