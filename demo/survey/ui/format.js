import { METRE } from '../common/plane.js'

/** @type {(value: number, decimals?: number) => string} */
export const count = (value, decimals = 0) => value.toLocaleString('en', { maximumFractionDigits: decimals })

/** @param {number} centimetres */
export const length = (centimetres) =>
  centimetres < 1000 * METRE
    ? `${count(centimetres / METRE)} m`
    : `${count(centimetres / METRE / 1000, 2)} km`

/** @param {number} squareCentimetres */
export const area = (squareCentimetres) => `${count(squareCentimetres / METRE ** 2)} m²`

/** @param {number} share */
export const percent = (share) => `${count(100 * share, 1)}%`

/** @param {number} amount */
export const money = (amount) =>
  amount.toLocaleString('en', {
    style: 'currency',
    currency: 'USD',
    notation: 'compact',
    maximumSignificantDigits: 3,
  })
