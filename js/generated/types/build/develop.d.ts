import type { Plat } from '../plat/types.js';
import type { Rules, ZoningCode } from '../zoning/rules.js';
import type { DevelopedPlat, Development, Site } from './types.js';
export type DevelopOptions = {
    /**
     * For every parcel. A parcel's zone wins over them.
     */
    rules?: Rules;
    /**
     * Your own zones, beside the built-in ones.
     */
    code?: ZoningCode;
    /**
     * By parcel id. They win over zones.
     */
    overrides?: Record<string, Rules>;
};
/** @import { Plat, Warning } from '../plat/types.js' */
/** @import { CheckedRules, ResolvedRules, Rules, ZoningCode } from '../zoning/rules.js' */
/** @import { DevelopedPlat, Development, Site } from './types.js' */
/**
 * @typedef {object} DevelopOptions
 * @property {Rules} [rules] For every parcel. A parcel's zone wins over them.
 * @property {ZoningCode} [code] Your own zones, beside the built-in ones.
 * @property {Record<string, Rules>} [overrides] By parcel id. They win over zones.
 */
export declare const DEVELOP_KEYS: string[];
/**
 * Checks `rules` and `code` once, and returns a function that develops any list of parcels under them.
 * @param {Pick<DevelopOptions, 'rules' | 'code'>} options
 * @returns {<T extends Site>(parcels: readonly T[], overrideOf?: (parcel: T) => Rules | undefined) => (T & Development)[]}
 */
export declare function developer({ rules, code }: Pick<DevelopOptions, 'rules' | 'code'>): <T extends Site>(parcels: readonly T[], overrideOf?: (parcel: T) => Rules | undefined) => (T & Development)[];
/**
 * Works out a parcel's envelope, building and parking under exactly these rules, whatever its `zone`.
 * It starts from `basePolygon`, so what was built before leaves no trace.
 * @template {Site} T
 * @param {T} parcel
 * @param {Rules} [rules]
 * @returns {T & Development}
 */
export declare function developParcel<T extends Site>(parcel: T, rules?: Rules): T & Development;
/**
 * Develops every parcel under `rules`, then its zone, then its override. The result keeps `overrides`, and
 * has a warning for each one whose parcel is gone.
 * @param {Plat} plat
 * @param {DevelopOptions} [options]
 * @returns {DevelopedPlat}
 */
export declare function developPlat(plat: Plat, options?: DevelopOptions): DevelopedPlat;
