import type { Survey } from './survey.js';
/** @import { Survey } from './survey.js' */
/**
 * @param {Survey} survey
 * @param {string} name
 */
export declare function planFile({ network, ground }: Survey, name: string): Uint8Array<ArrayBufferLike>;
/**
 * @param {Survey} survey
 * @param {unknown} userData
 */
export declare function surveyFile({ settings, network, zones, overrides, ground }: Survey, userData: unknown): Uint8Array<ArrayBufferLike>;
/**
 * The plat with its zoning. That has the built-in zones in use written out, so that it stands on its own.
 * @param {Survey} survey
 * @param {import('../build/types.js').DevelopedPlat} plat
 * @returns {import('./types.js').PlatDocument}
 */
export declare function platDocument({ zones, settings }: Survey, plat: import('../build/types.js').DevelopedPlat): import('./types.js').PlatDocument;
