import type { Road } from '../geometry/roads.js';
import type { Zone } from '../zoning/rules.js';
import type { Tags } from './osm-tags.js';
export type Classification = ({
    kind: 'road';
} & Pick<Road, 'class' | 'width' | 'bundle' | 'level'>) | {
    kind: 'zone';
    code: Zone['code'];
} | {
    kind: 'obstacle';
    dry?: boolean;
} | {
    kind: 'outline';
} | {
    kind: 'skip';
    reason: string;
};
/** Geofabrik's extracts and Overture's segments each have their own name for `highway`. */
export declare const highwayOf: (/** @type {Tags} */ tags: Tags) => string | undefined;
/**
 * @param {Tags} tags
 * @param {boolean} amongHighways Whether any line of the file has a `highway` tag.
 * @param {(tag: string) => void} ignore Told of each tag whose value cannot be used.
 * @returns {Classification}
 */
export declare function classifyLine(tags: Tags, amongHighways: boolean, ignore: (tag: string) => void): Classification;
/**
 * @param {Tags} tags
 * @param {(tag: string) => void} ignore
 * @returns {Classification}
 */
export declare function classifyPolygon(tags: Tags, ignore: (tag: string) => void): Classification;
