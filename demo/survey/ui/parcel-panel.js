// The facts, rules and violations of the selected lots.

import { styleOf } from '../common/palette.js'
import { METRE } from '../common/plane.js'
import { byId, make, showFacts } from './dom.js'
import { area, count } from './format.js'

/** @import { DevelopedParcel, Rules } from 'city-layout' */

/**
 * @typedef {object} RuleField
 * @property {string} label
 * @property {number} unit What one in the field is in the rule.
 * @property {{ min?: string, max: string, step?: string }} range
 * @property {(rules: DevelopedParcel['rules']) => number | null} read
 * @property {(value: number | null) => Rules} write
 * @property {boolean} [isOptional] Whether an empty field lifts the rule.
 */

/** @type {(label: string, side: 'front' | 'side' | 'rear') => RuleField} */
const setback = (label, side) => ({
  label,
  unit: METRE,
  range: { max: '100' },
  read: ({ setbacks }) => setbacks[side],
  write: (value) => ({ setbacks: { [side]: value } }),
})

/** @type {(label: string, key: Exclude<keyof DevelopedParcel['rules'], 'setbacks'>, range: RuleField['range'], unit?: number) => RuleField} */
const rule = (label, key, range, unit = 1) => ({
  label,
  unit,
  range,
  read: (rules) => rules[key],
  write: (value) => ({ [key]: value }),
})

/** @type {(field: RuleField) => RuleField} */
const optional = (field) => ({ ...field, isOptional: true })

const FLOORS = { min: '1', max: '200', step: '1' }

/** @type {Record<string, RuleField[]>} By the id of their fieldset. */
const FIELDS = {
  setbacks: [setback('Front', 'front'), setback('Side', 'side'), setback('Rear', 'rear')],
  massing: [
    rule('Coverage, %', 'maxLotCoverage', { max: '100' }, 0.01),
    optional(rule('Floor area ratio', 'maxFloorAreaRatio', { max: '100' })),
    optional(rule('Fewest floors', 'minFloors', FLOORS)),
    rule('Most floors', 'maxFloors', FLOORS),
  ],
  parking: [
    rule('At least', 'parkingMinimum', { max: '100' }),
    optional(rule('At most', 'parkingMaximum', { max: '100' })),
  ],
}

const MOST_VIOLATIONS_LISTED = 2

/** @param {DevelopedParcel[]} parcels */
function factsOf(parcels) {
  /** @type {(of: (parcel: DevelopedParcel) => number | undefined) => number} */
  const sum = (of) => parcels.reduce((total, parcel) => total + (of(parcel) ?? 0), 0)
  const zones = new Set(parcels.map(({ zone }) => styleOf(zone).name))
  const floors = [...new Set(parcels.map(({ building }) => building?.floors ?? 0))].sort((a, b) => a - b)
  return {
    Lots: count(parcels.length),
    Zone: zones.size > 1 ? 'Mixed' : [...zones][0],
    Area: area(sum((parcel) => parcel.area)),
    Floors: floors.length > 1 ? `${floors[0]} to ${floors.at(-1)}` : String(floors[0]),
    'Stalls / min': `${count(sum(({ parking }) => parking?.stalls.length))} / ${count(sum(({ parking }) => parking?.required))}`,
    'Floor area': area(sum(({ building }) => building?.floorArea)),
  }
}

/** @param {DevelopedParcel[]} parcels */
function violationsOf(parcels) {
  const messages = [...new Set(parcels.flatMap(({ violations }) => violations.map(({ message }) => message)))]
  const others = messages.splice(MOST_VIOLATIONS_LISTED).length
  return others ? [...messages, `and ${count(others)} more`] : messages
}

/**
 * Builds the panel, and returns what shows a selection in it.
 * @param {(rules: Rules) => void} onEdit
 */
export function parcelPanel(onEdit) {
  const inputs = Object.entries(FIELDS).flatMap(([id, fields]) =>
    fields.map(({ label, unit, range, read, write, isOptional }) => {
      const input = make('input', { type: 'number', min: '0', step: 'any', required: !isOptional, ...range })
      let isBeingTyped = false
      input.addEventListener('input', () => (isBeingTyped = true))
      input.addEventListener('blur', () => (isBeingTyped = false))
      input.addEventListener('change', () => {
        isBeingTyped = false
        if (input.reportValidity()) onEdit(write(input.value ? unit * input.valueAsNumber : null))
      })
      byId(id).append(make('label', {}, label, input))
      return (/** @type {DevelopedParcel[]} */ parcels) => {
        if (isBeingTyped) return
        const [value, ...others] = new Set(parcels.map(({ rules }) => read(rules)))
        input.placeholder = others.length ? 'mixed' : 'any'
        input.value = others.length || value === null ? '' : String(+(value / unit).toFixed(4))
      }
    }),
  )
  return (/** @type {DevelopedParcel[]} */ parcels) => {
    byId('parcel-details').hidden = !parcels.length
    if (!parcels.length) return
    showFacts('parcel-facts', factsOf(parcels))
    for (const show of inputs) show(parcels)
    byId('violations').replaceChildren(...violationsOf(parcels).map((message) => make('li', {}, message)))
  }
}
