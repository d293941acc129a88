// The terraforming brushes. A brush works for as long as it is held down.

import { ACCENT } from '../common/palette.js'
import { distance, METRE } from '../common/plane.js'
import { inTurn, latestOnly, survey } from '../link.js'
import { byId, field } from '../ui/dom.js'
import { count } from '../ui/format.js'
import { DOT } from '../view/pen.js'

/** @import { Brush, Point } from 'city-layout' */

const DAB_MS = 90
/** The gap between dabs along a stroke, as a share of the radius. */
const DAB_SPACING = 0.3
/** At full strength: how far a dab raises the ground as a share of its radius, and how much it evens it out. */
const FULL_DAB = { rise: 0.03, evening: 0.8 }

/**
 * @param {import('../view/stage.js').Stage} stage
 * @returns {import('./tool.js').Tool}
 */
export function terrainTool(stage) {
  const { rig } = stage
  const form = byId('terrain-panel', HTMLFormElement)
  /** @type {Point | undefined} */
  let cursor
  /** Whether the press in progress has done its work, so that it is no click as well. */
  let hasDabbed = false

  const radius = () => METRE * field(form, 'radius').valueAsNumber

  /**
   * The brush as it is set. Flattening levels to the ground where the stroke began.
   * @param {Point} start
   * @returns {Omit<Brush, 'center'>}
   */
  function brushFrom(start) {
    const tool = /** @type {Brush['tool']} */ (field(form, 'brush').value)
    const full = tool === 'raise' || tool === 'lower' ? FULL_DAB.rise * radius() : FULL_DAB.evening
    const amount = (full * field(form, 'strength').valueAsNumber) / 100
    return { tool, radius: radius(), amount, elevation: stage.heightAt(start) }
  }

  /** @param {import('../view/rig.js').Pixel | undefined} pixel */
  function hover(pixel) {
    cursor = pixel && rig.groundAt(pixel)
    stage.redrawMarks()
  }

  return {
    hover,
    click(pixel) {
      const center = rig.groundAt(pixel)
      if (center && !hasDabbed) inTurn(() => survey.terraform([{ ...brushFrom(center), center }]))
    },
    press(pixel) {
      const start = rig.groundAt(pixel)
      if (!start) return undefined
      const brush = brushFrom(start)
      /** @type {Brush[]} Those that the worker has yet to be sent. */
      const dabs = []
      let last = start
      hover(pixel)
      const send = latestOnly(() => survey.terraform(dabs.splice(0)))
      /** @param {Point} center */
      function dab(center) {
        hasDabbed = true
        dabs.push({ ...brush, center: (last = center) })
        send(undefined)
      }
      inTurn(() => survey.hold(true))
      // The first dab waits its turn too, in case a second finger makes this a pinch.
      const timer = setInterval(() => dabs.length || dab(cursor ?? last), DAB_MS)
      return {
        move(to) {
          if (!hasDabbed) dab(start)
          hover(to)
          const gap = DAB_SPACING * brush.radius
          while (cursor && distance(last, cursor) >= gap) {
            const share = gap / distance(last, cursor)
            dab([last[0] + share * (cursor[0] - last[0]), last[1] + share * (cursor[1] - last[1])])
          }
        },
        end() {
          clearInterval(timer)
          inTurn(() => {
            hasDabbed = false
            return survey.hold(false)
          })
        },
      }
    },
    draw(pen) {
      if (!cursor) return
      const circle = new Path2D()
      circle.arc(...cursor, radius(), 0, 2 * Math.PI)
      pen.fill(circle, ACCENT, 0.1)
      pen.stroke(circle, ACCENT, 2)
      pen.symbol(cursor, DOT, '#fff', ACCENT)
      pen.tag([`${count(stage.heightAt(cursor) / METRE, 1)} m high`], cursor)
    },
  }
}
