import { concerning } from './errors.js'

/**
 * The georeference that --origin gives.
 * @param {import('./types.js').Flags} flags
 * @returns {Promise<import('../io/georeference.js').Georeference | undefined>}
 */
export async function originOf({ origin }) {
  if (!origin) return undefined
  const { checkGeoreference } = await import('../io/georeference.js')
  return concerning('--origin', () => checkGeoreference({ longitude: origin[0], latitude: origin[1] }))
}
