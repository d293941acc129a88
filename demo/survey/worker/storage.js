// What the browser keeps between visits, in IndexedDB: the work in progress, and named plans.

import { createStore, del, entries, get, set } from 'idb-keyval'

/** @typedef {{ name: string, savedAt: number, site?: string, bytes: Uint8Array }} StoredPlan */

const WORK = 'work'
const workStore = createStore('city-layout-survey', 'work')
const planStore = createStore('city-layout-plans', 'plans')

/**
 * Runs a request, and words its failure for the user.
 * @template T
 * @param {() => Promise<T>} request
 */
async function plainly(request) {
  try {
    return await request()
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError'
    const reason = isFull
      ? "This browser's storage is full"
      : 'This browser does not let the page use its storage'
    throw new Error(`${reason}. Your work is still open: export the survey file to keep it.`, { cause })
  }
}

/** @type {() => Promise<Uint8Array | undefined>} */
export const readWork = () => plainly(() => get(WORK, workStore))

/** @param {Uint8Array} bytes */
export const writeWork = (bytes) => plainly(() => set(WORK, bytes, workStore))

export const forgetWork = () => plainly(() => del(WORK, workStore))

/** @param {Omit<StoredPlan, 'savedAt'>} plan It never replaces another, whatever its name. */
export function addPlan(plan) {
  const savedAt = Date.now()
  return plainly(() => set(`${savedAt} ${Math.random()}`, { ...plan, savedAt }, planStore))
}

/** @param {string} id */
export const deletePlan = (id) => plainly(() => del(id, planStore))

/**
 * @param {string} id
 * @returns {Promise<StoredPlan>}
 */
export async function readPlan(id) {
  const plan = await plainly(() => get(id, planStore))
  if (!plan) throw new Error('That plan has been deleted.')
  return plan
}

/** Newest first. */
export async function listPlans() {
  /** @type {[string, StoredPlan][]} */
  const plans = await plainly(() => entries(planStore))
  return plans.map(([id, { name, savedAt }]) => ({ id, name, savedAt })).reverse()
}
