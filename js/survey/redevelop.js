import { developPlat } from '../build/develop.js'

/** @import { DevelopOptions } from '../build/develop.js' */
/** @import { DevelopedParcel, DevelopedPlat } from '../build/types.js' */
/** @import { Parcel, Plat } from '../plat/types.js' */
/** @import { Rules } from '../zoning/rules.js' */

/**
 * Returns a `developPlat` for a series of plats. A parcel object with no override is developed only once.
 * @param {Pick<DevelopOptions, 'rules' | 'code'>} options
 * @returns {(plat: Plat, overrides: Record<string, Rules>) => DevelopedPlat}
 */
export function platDeveloper(options) {
  /** @type {WeakMap<Parcel, DevelopedParcel>} As they are with no override. */
  const known = new WeakMap()
  return (plat, overrides) => {
    const isOverridden = (/** @type {Parcel} */ { id }) => Object.hasOwn(overrides, id)
    const kept = plat.parcels.map((parcel) => (isOverridden(parcel) ? undefined : known.get(parcel)))
    const wanted = plat.parcels.filter((_, i) => !kept[i])
    const fresh = developPlat({ ...plat, parcels: wanted }, { ...options, overrides })
    for (let i = 0; i < wanted.length; i++)
      if (!isOverridden(wanted[i])) known.set(wanted[i], fresh.parcels[i])
    let taken = 0
    return { ...fresh, parcels: kept.map((developed) => developed ?? fresh.parcels[taken++]) }
  }
}
