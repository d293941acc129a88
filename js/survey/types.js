// The public shapes of the surveyor.

/** @import { DevelopedParcel, DevelopedPlat } from '../build/types.js' */
/** @import { Bounds } from '../geometry/bounds.js' */
/** @import { Road } from '../geometry/roads.js' */
/** @import { SubdivideOptions } from '../plat/options.js' */
/** @import { PlatRoad } from '../plat/types.js' */
/** @import { Costs } from '../terrain/costs.js' */
/** @import { Grade } from '../terrain/grade.js' */
/** @import { Terrain } from '../terrain/terrain.js' */
/** @import { Rules, Zone, ZoningCode } from '../zoning/rules.js' */
/** @import { Difference } from './changes.js' */
/** @import { Sketch } from './sketch.js' */

/** @typedef {Omit<SubdivideOptions, 'zones'> & { rules?: Rules, costs?: Costs }} Settings What no edit changes. */

/**
 * @typedef {object} SurveyStart
 * @property {Terrain | undefined} [terrain]
 * @property {readonly (Sketch | Road)[]} [sketches]
 * @property {readonly Zone[]} [zones]
 * @property {Record<string, Rules>} [overrides] By parcel id.
 */

/** @typedef {Settings & SurveyStart} SurveyorOptions */

/** @typedef {{ road: PlatRoad, grade: Grade | null }} SurveyedRoad `grade` is null where there is no terrain. */

/**
 * @typedef {object} TerrainChange
 * @property {Bounds} bounds All ground that changed is inside.
 * @property {Terrain | null} patch A copy of the samples under `bounds`; null if there is no terrain now.
 * @property {boolean} replaced Whether the terrain has another size or place, in which case `patch` is all of it.
 */

/**
 * The `detail` of a change event. It can be posted from a worker as it is.
 * @typedef {object} SurveyChange
 * @property {'commit' | 'update' | 'remove' | 'terraform' | 'setTerrain' | 'setRules' | 'setZones' | 'restorePlan' | 'transaction' | 'undo' | 'redo'} cause
 * @property {Difference<PlatRoad>} roads
 * @property {Difference<DevelopedParcel>} parcels
 * @property {Record<string, Grade>} grades By road id, for the roads added, changed, or on changed ground.
 * @property {TerrainChange | null} terrain
 * @property {readonly Zone[] | null} zones All of them, if they changed.
 * @property {Bounds[]} dirty Boxes that cover all that changed, both as it was and as it is.
 */

/** @typedef {(type: 'change', listener: (event: Event & { detail: SurveyChange }) => void, options?: Parameters<EventTarget['addEventListener']>[2]) => void} Listening */
/** @typedef {{ addEventListener: Listening, removeEventListener: Listening } & EventTarget} ChangeTarget */

/** @typedef {DevelopedPlat & { zoning: { zones: readonly Zone[], code: ZoningCode, rules: Rules } }} PlatDocument */

export {}
