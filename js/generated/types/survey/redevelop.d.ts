import type { DevelopOptions } from '../build/develop.js';
import type { DevelopedPlat } from '../build/types.js';
import type { Plat } from '../plat/types.js';
import type { Rules } from '../zoning/rules.js';
/** @import { DevelopOptions } from '../build/develop.js' */
/** @import { DevelopedParcel, DevelopedPlat } from '../build/types.js' */
/** @import { Parcel, Plat } from '../plat/types.js' */
/** @import { Rules } from '../zoning/rules.js' */
/**
 * Returns a `developPlat` for a series of plats. A parcel object with no override is developed only once.
 * @param {Pick<DevelopOptions, 'rules' | 'code'>} options
 * @returns {(plat: Plat, overrides: Record<string, Rules>) => DevelopedPlat}
 */
export declare function platDeveloper(options: Pick<DevelopOptions, 'rules' | 'code'>): (plat: Plat, overrides: Record<string, Rules>) => DevelopedPlat;
