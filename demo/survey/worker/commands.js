// The worker's entry: all that the page can ask of the survey.

import { loadPlan, parcelsIn, savePlan } from 'city-layout'
import { expose } from 'comlink'
import { boundsOf } from '../common/plane.js'
import { platOf } from './contents.js'
import { exportFile } from './export.js'
import { postProblem, withProgress } from './post.js'
import { openProject, projectOf } from './project.js'
import { drawnRoad } from './publisher.js'
import { Session } from './session.js'
import { addPlan, deletePlan, forgetWork, listPlans, readPlan, readWork } from './storage.js'
import { generateTown } from './town.js'

/** @import { Brush, Point, Road, Rules, Sketch, Zone } from 'city-layout' */
/** @import { HeightmapOptions } from 'city-layout/io' */

/** @typedef {typeof commands} Commands */

/** @type {Session} */
let session

/** @type {(seed: number, across: number) => import('./project.js').Project} */
function town(seed, across) {
  const { surveyor, name } = generateTown(seed, across)
  return projectOf(surveyor, { name, generated: true })
}

/** The work of the last visit. If it cannot be opened, it is put among the plans rather than overwritten. */
async function lastWork() {
  const bytes = await readWork().catch(postProblem)
  if (!bytes) return undefined
  try {
    return openProject(bytes, 'Survey')
  } catch (error) {
    const { message } = /** @type {Error} */ (error)
    postProblem(`Your last work could not be opened, and is kept under Plans: ${message}`)
    await addPlan({ name: 'Work that could not be opened', bytes }).then(forgetWork).catch(postProblem)
    return undefined
  }
}

/**
 * @param {string} label
 * @param {() => import('./project.js').Project} make
 */
function open(label, make) {
  const start = performance.now()
  return withProgress(label, () => session.open(make(), start))
}

const commands = {
  /** @type {(seed: number, across: number) => Promise<void>} */
  start: (seed, across) =>
    withProgress('Laying out the town', async () => {
      const start = performance.now()
      session = new Session((await lastWork()) ?? town(seed, across), start)
    }),
  /** @type {(seed: number, across: number) => Promise<void>} */
  generate: (seed, across) => open('Laying out the town', () => town(seed, across)),
  /** @param {'undo' | 'redo'} way */
  travel: (way) => withProgress(way === 'undo' ? 'Undoing' : 'Redoing', () => session[way]()),
  /** @param {boolean} isHeld */
  hold: (isHeld) => session.hold(isHeld),

  /** @type {(point: Point, tolerance: number, except?: string) => import('city-layout').Snap} */
  snap: (point, tolerance, except) => session.surveyor.snap(point, { tolerance, except }),
  /** @param {Sketch} sketch */
  preview(sketch) {
    const { road, grade } = session.surveyor.preview(sketch)
    return drawnRoad(road, grade)
  },
  /** @param {Sketch} sketch */
  commit: (sketch) => session.edit((surveyor) => surveyor.commit(sketch).road.id),
  /** @param {string} id */
  sketch: (id) => session.surveyor.sketch(id),
  /** @type {(id: string, changes: Partial<Sketch & Road>) => void} */
  update: (id, changes) => void session.edit((surveyor) => surveyor.update(id, changes)),
  /** @param {string} id */
  remove: (id) => session.edit((surveyor) => surveyor.remove(id)),
  /** @param {Brush[]} dabs */
  terraform: (dabs) =>
    session.edit((surveyor) =>
      surveyor.transaction(() => dabs.forEach((dab) => surveyor.terraform(dab)), { burst: 'brush' }),
    ),
  /** @param {Zone[]} zones */
  setZones: (zones) => withProgress('Zoning', () => session.edit((surveyor) => surveyor.setZones(zones))),

  /**
   * @param {Point[]} area One point picks a parcel, an outline takes all that it touches, and none takes none.
   * @param {boolean} adds Whether they join the selection; a picked parcel that is in it leaves it.
   */
  select(area, adds) {
    const { surveyor, publisher } = session
    const ids = new Set(adds ? publisher.selected : [])
    const picked = area.length === 1 && surveyor.parcelAt(area[0])
    if (picked && !ids.delete(picked.id)) ids.add(picked.id)
    if (area.length > 2)
      for (const { id } of parcelsIn(platOf(surveyor.near(boundsOf(area, 1))), area)) ids.add(id)
    publisher.selected = [...ids]
    session.publish()
  },
  /**
   * @param {Rules | null} rules For the selected parcels.
   * @param {boolean} [isOwnStep] Otherwise a burst, as from a spinner, is one step.
   */
  setRules(rules, isOwnStep) {
    if (isOwnStep) session.surveyor.endStep()
    session.edit((surveyor) => surveyor.setRules(session.publisher.selected, rules))
  },

  listPlans,
  deletePlan,
  /** @param {string} name */
  savePlan: (name) => session.keepAsPlan(name),
  /** @param {string} id A plan that was drawn on another site brings that site back, with its water and zones. */
  async restorePlan(id) {
    const { name, site, bytes } = await readPlan(id)
    if (site && site !== session.project.about.site) return open('Restoring', () => openProject(bytes, name))
    return withProgress('Restoring', () => session.edit((surveyor) => surveyor.restorePlan(bytes)))
  },
  /** @param {string} id */
  async planFile(id) {
    const { name, site, bytes } = await readPlan(id)
    return new File(
      [/** @type {BlobPart} */ (site ? savePlan({ ...loadPlan(bytes), name }) : bytes)],
      `${name}.plan`,
    )
  },

  /** @param {import('./export.js').FormatName} format */
  exportFile: (format) => withProgress('Exporting', () => exportFile(session.project, format)),
  /**
   * Resolves to a note on what was read.
   * @param {File} file
   * @param {'geojson' | 'heightmap' | 'plan' | 'survey'} kind
   * @param {HeightmapOptions} options
   */
  importFile: (file, kind, options) =>
    withProgress(`Reading ${file.name}`, async () => {
      const start = performance.now()
      const bytes = new Uint8Array(await file.arrayBuffer())
      const name = file.name.replace(/\.[^.]*$/, '')
      if (kind === 'survey') {
        await session.open(openProject(bytes, name), start)
        return 'Opened the survey.'
      }
      if (kind === 'plan') {
        session.edit((surveyor) => surveyor.restorePlan(bytes))
        await addPlan({ name: loadPlan(bytes).name || name, bytes }).catch(postProblem)
        return 'Restored the plan.'
      }
      const { importGeoJSON, importHeightmap } = await import('./import.js')
      const read = kind === 'geojson' ? importGeoJSON : importHeightmap
      const { note, project, edit } = await read(bytes, name, options, session.project)
      if (project) await session.open(project, start)
      if (edit) session.edit(edit)
      return note
    }),
}

addEventListener('unhandledrejection', ({ reason }) => postProblem(reason))
expose(commands)
