/** @import { Development } from '../build/types.js' */
/** @import { Parcel } from '../plat/types.js' */

/** @typedef {Parcel & Partial<Development>} AnyParcel Developed or not. */

export {}
