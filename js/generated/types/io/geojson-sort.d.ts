import type { Feature, Position } from 'geojson';
import type { Warning } from '../plat/types.js';
import type { Classification } from './osm.js';
export type Classifier = (feature: Feature, usual: Classification) => Classification | null | undefined;
export type Item = {
    index: number;
    as: Exclude<Classification, {
        kind: 'skip';
    }>;
    rings: Position[][];
};
/** @param {Position[]} line */
export declare const isClosed: (line: Position[]) => boolean;
/**
 * @param {Feature[]} features
 * @param {Classifier} [classify]
 */
export declare function sortFeatures(features: Feature[], classify?: Classifier): {
    items: Item[];
    skipped: {
        [k: string]: number;
    };
    warnings: Warning[];
};
