/** @import { Rules } from './rules.js' */
import type { Rules } from './rules.js';
export type BuiltInZone = 'detached' | 'terrace' | 'apartments' | 'commercial' | 'downtown' | 'industrial' | 'park';
/**
 * A small zoning code, typical of no one city. It is frozen: spread a zone to make a variant.
 * @type {Readonly<Record<BuiltInZone, Rules>>}
 */
export declare const zoningCode: Readonly<Record<BuiltInZone, Rules>>;
