import { developPlat } from '../build/develop.js'

/** @import { DevelopOptions } from '../build/develop.js' */
/** @import { DevelopedParcel, DevelopedPlat } from '../build/types.js' */
/** @import { Parcel, Plat } from '../plat/types.js' */
/** @import { Rules } from '../zoning/rules.js' */

/**
 * Returns a `developPlat` for a series of plats. It develops again only those parcels that are new objects since
 * the last, or that have or had an override.
 * @param {Pick<DevelopOptions, 'rules' | 'code'>} options
 * @returns {(plat: Plat, overrides: Record<string, Rules>) => DevelopedPlat}
 */
export function platDeveloper(options) {
  /** @type {Map<Parcel, DevelopedParcel>} */
  let earlier = new Map()
  return (plat, overrides) => {
    const overridden = new Set(Object.keys(overrides))
    const kept = plat.parcels.map((parcel) => (overridden.has(parcel.id) ? undefined : earlier.get(parcel)))
    const fresh = developPlat(
      { ...plat, parcels: plat.parcels.filter((_, i) => !kept[i]) },
      { ...options, overrides },
    )
    let taken = 0
    const parcels = kept.map((developed) => developed ?? fresh.parcels[taken++])
    earlier = new Map()
    plat.parcels.forEach((parcel, i) => {
      if (!overridden.has(parcel.id)) earlier.set(parcel, parcels[i])
    })
    return { ...fresh, parcels }
  }
}
