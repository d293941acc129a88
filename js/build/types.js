// What the rules make of parcels. Lengths are centimetres, and rings are open and counter-clockwise.

/** @import { Point } from '../geometry/shapes.js' */
/** @import { Parcel, Plat } from '../plat/types.js' */
/** @import { ResolvedRules, Rules } from '../zoning/rules.js' */

/**
 * @typedef {object} Building
 * @property {Point[]} footprint
 * @property {number} floors
 * @property {number} height
 * @property {number} floorArea Of all the floors, in cm².
 */

/**
 * @typedef {object} Parking
 * @property {Point[]} polygon The ground behind the building. Empty if there is none.
 * @property {Point[][]} stalls
 * @property {Point[][]} aisles
 * @property {Point[]} driveway From the street to the last aisle. Empty if no stall fits.
 * @property {number} required The stalls that `parkingMinimum` asks for.
 */

/** @typedef {{ rule: 'setbacks' | 'lotSize' | 'parkingMinimum', message: string }} Violation */

/**
 * @typedef {object} Development
 * @property {ResolvedRules} rules The rules in force. Frozen, and shared between parcels.
 * @property {Point[]} envelope `basePolygon` less its setbacks.
 * @property {number} setbackScale 1, or the largest share of the setbacks that leaves room for a 3 m square.
 * @property {{ origin: Point, axis: Point }} frame A point of the construction grid, and its direction along the frontage.
 * @property {Building | null} building
 * @property {Parking | null} parking Null unless there is a building with a `parkingMinimum`.
 * @property {Violation[]} violations
 */

/** @typedef {Pick<Parcel, 'id' | 'basePolygon' | 'edgeKinds'> & Partial<Parcel>} Site The least that can be built on. */
/** @typedef {Parcel & Development} DevelopedParcel */
/** @typedef {Parcel & Partial<Development>} AnyParcel Developed or not. */
/** @typedef {Omit<Plat, 'parcels'> & { parcels: DevelopedParcel[], overrides?: Record<string, Rules> }} DevelopedPlat */

export {}
