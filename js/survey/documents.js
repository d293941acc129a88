// What a survey is written out as.

import { writeContainer } from '../snapshot/container.js'
import { zoningCode } from '../zoning/code.js'
import { frozenData } from './data.js'
import { checkName } from './plan.js'

/** @import { Survey } from './survey.js' */

/**
 * @param {Survey} survey
 * @param {string} name
 */
export function planFile({ network, ground }, name) {
  return writeContainer({ kind: 'plan', name: checkName(name), sketches: network.sketches }, ground.terrain)
}

/**
 * @param {Survey} survey
 * @param {unknown} userData
 */
export function surveyFile({ settings, network, zones, overrides, ground }, userData) {
  const document = {
    kind: 'survey',
    sketches: network.sketches,
    options: settings,
    zones,
    overrides: overrides.list,
    userData: userData === undefined ? undefined : frozenData('userData', userData),
  }
  return writeContainer(document, ground.terrain)
}

/**
 * The plat with its zoning. That has the built-in zones in use written out, so that it stands on its own.
 * @param {Survey} survey
 * @param {import('../build/types.js').DevelopedPlat} plat
 * @returns {import('./types.js').PlatDocument}
 */
export function platDocument({ zones, settings }, plat) {
  const used = Object.entries(zoningCode).filter(([name]) => zones.some(({ code }) => code === name))
  const code = { ...Object.fromEntries(used), ...settings.code }
  return { ...plat, zoning: { zones, code, rules: settings.rules ?? {} } }
}
