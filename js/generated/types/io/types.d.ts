/** @import { Development } from '../build/types.js' */
/** @import { Parcel } from '../plat/types.js' */
import type { Development } from '../build/types.js';
import type { Parcel } from '../plat/types.js';
export type AnyParcel = Parcel & Partial<Development>;
/** @typedef {Parcel & Partial<Development>} AnyParcel Developed or not. */
export {};
