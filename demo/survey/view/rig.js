// The camera: an orbit in play, a north-up plan in survey mode, and the ease between them.
// The scene is in metres, with x east, y up and −z north.

import { MathUtils, OrthographicCamera, PerspectiveCamera, Raycaster, Vector2, Vector3 } from 'three'
import { longerSide, METRE, middleOf } from '../common/plane.js'

/** @import { Bounds, Point } from 'city-layout' */

/** @typedef {{ target: Vector3, yaw: number, pitch: number, span: number }} Pose `span` is the view's height at its target. */
/** @typedef {[x: number, y: number]} Pixel */

const { clamp, degToRad, lerp, smootherstep } = MathUtils

const EASE_MS = 500
/** The lens narrows as the camera rises, until it cannot be told from an orthographic one. */
const FIELD_OF_VIEW = { play: 34, survey: 0.5 }
const PITCH = {
  lowest: degToRad(12),
  first: degToRad(24),
  firstIfTall: degToRad(38),
  steep: degToRad(58),
  highest: degToRad(88),
}
const FIRST_YAW = degToRad(-24)
const NEAREST_SPAN = 12
const MOST_WIDENING = 2
/** The most that the ground may rise or fall about the target. */
const RELIEF = 4000
const HEADROOM = 4
const TURN = 2 * Math.PI

export class Rig {
  /** @type {Pose} Survey mode leaves it alone. */
  orbit = { target: new Vector3(), yaw: FIRST_YAW, pitch: PITCH.first, span: 1000 }
  /** @type {Pose} */
  plan = { target: new Vector3(), yaw: 0, pitch: Math.PI / 2, span: 1000 }
  isSurvey = false
  /** From 0 in play to 1 in survey mode. */
  progress = 0
  /** @type {PerspectiveCamera | OrthographicCamera} */
  camera
  /** The pose that is shown. */
  pose = this.orbit
  width = 1
  height = 1
  #perspective = new PerspectiveCamera()
  #orthographic = new OrthographicCamera()
  #toggled = { time: 0, progress: 0 }
  #farthestSpan = 5000
  #heightAt

  /** @param {(point: Point) => number} heightAt */
  constructor(heightAt) {
    this.#heightAt = heightAt
    this.camera = this.#perspective
  }

  get isEasing() {
    return this.progress !== Number(this.isSurvey)
  }

  get eased() {
    return smootherstep(this.progress, 0, 1)
  }

  /** The centimetres of ground in a pixel at the target. */
  get pixelSize() {
    return (METRE * this.pose.span) / this.height
  }

  /** @param {Vector3} position */
  #groundUnder({ x, z }) {
    return this.#heightAt([METRE * x, -METRE * z]) / METRE
  }

  /** @param {Point} point */
  #onGround(point) {
    return new Vector3(point[0], this.#heightAt(point), -point[1]).divideScalar(METRE)
  }

  /** Puts both poses back on ground that has been replaced. */
  land() {
    for (const { target } of [this.orbit, this.plan]) target.y = this.#groundUnder(target)
  }

  /**
   * Puts both poses where they show a part of the map.
   * @param {Bounds} focus
   * @param {Bounds} world
   */
  frame(focus, world) {
    const side = Math.max(200, longerSide(focus) / METRE)
    const tallness = this.height / this.width
    const target = this.#onGround(middleOf(focus))
    this.#farthestSpan = 3 * Math.max(side, longerSide(world) / METRE)
    const pitch = tallness > 1 ? PITCH.firstIfTall : PITCH.first
    this.orbit = { target, yaw: FIRST_YAW, pitch, span: side * Math.max(0.6, 0.7 * tallness) }
    this.plan = { ...this.plan, target: target.clone(), span: 1.15 * side * Math.max(1, tallness) }
  }

  /**
   * Looks down on a place, steeply enough to see past its neighbours.
   * @param {Point} point
   * @param {number} pixelSize
   * @param {number} height Above the ground.
   */
  approach(point, pixelSize, height = 0) {
    const pose = this.#held
    pose.target.copy(this.#onGround(point)).y += height / METRE
    pose.span = (pixelSize * this.height) / METRE
    pose.pitch = Math.max(pose.pitch, PITCH.steep)
  }

  /** @param {boolean} isSurvey An ease in progress turns back from where it is. */
  setSurvey(isSurvey, time = performance.now()) {
    this.#advance(time)
    if (isSurvey && this.progress === 0) {
      const { target, span, pitch } = this.orbit
      // A low view takes in more ground than its span, and the plan should show as much.
      this.plan = {
        ...this.plan,
        target: target.clone(),
        span: span * Math.min(1 / Math.sin(pitch), MOST_WIDENING),
      }
    }
    this.isSurvey = isSurvey
    this.#toggled = { time, progress: this.progress }
  }

  /** @param {number} time */
  #advance(time) {
    const travel = Math.max(0, time - this.#toggled.time) / EASE_MS
    this.progress = clamp(this.#toggled.progress + (this.isSurvey ? travel : -travel), 0, 1)
  }

  /** Places the camera for a moment. */
  update(time = performance.now()) {
    this.#advance(time)
    const { orbit, plan, eased } = this
    const { target, yaw, pitch, span } = (this.pose = {
      target: orbit.target.clone().lerp(plan.target, eased),
      yaw: lerp(orbit.yaw, plan.yaw, eased),
      pitch: lerp(orbit.pitch, plan.pitch, eased),
      span: orbit.span * (plan.span / orbit.span) ** eased,
    })
    const aspect = this.width / this.height
    const fov = lerp(FIELD_OF_VIEW.play, FIELD_OF_VIEW.survey, eased)
    const away = this.progress === 1 ? RELIEF : span / 2 / Math.tan(degToRad(fov / 2))
    const [top, right] = [span / 2, (aspect * span) / 2]
    const near = Math.max(away / 12, away - 2 * span - RELIEF)
    const camera = (this.camera =
      this.progress === 1
        ? Object.assign(this.#orthographic, {
            top,
            right,
            bottom: -top,
            left: -right,
            near: 0,
            far: 2 * RELIEF,
          })
        : Object.assign(this.#perspective, { fov, aspect, near, far: away + this.#farthestSpan }))
    camera.rotation.set(-pitch, yaw, 0, 'YXZ')
    camera.position.copy(target)
    camera.translateZ(away)
    camera.position.y = Math.max(camera.position.y, this.#groundUnder(camera.position) + HEADROOM)
    camera.updateProjectionMatrix()
    camera.updateMatrixWorld()
  }

  /** The pose that input moves. */
  get #held() {
    return this.isSurvey ? this.plan : this.orbit
  }

  /** Drags the map by some pixels. */
  pan(/** @type {number} */ right, /** @type {number} */ down) {
    const { target, yaw, pitch, span } = this.#held
    const shift = new Vector3(right, 0, down / Math.max(0.4, Math.sin(pitch)))
    target.addScaledVector(shift.applyAxisAngle(new Vector3(0, 1, 0), yaw), -span / this.height)
    target.y = this.#groundUnder(target)
  }

  /** Orbits by some pixels. */
  turn(/** @type {number} */ right, /** @type {number} */ down) {
    const { orbit } = this
    const yaw = orbit.yaw - (4 * right) / this.height
    orbit.yaw = yaw - TURN * Math.round(yaw / TURN)
    orbit.pitch = clamp(orbit.pitch + (2.5 * down) / this.height, PITCH.lowest, PITCH.highest)
  }

  /**
   * @param {number} factor Above 1 goes nearer.
   * @param {Pixel} [pixel] The ground there stays there.
   */
  zoom(factor, pixel) {
    const pose = this.#held
    const span = clamp(pose.span / factor, NEAREST_SPAN, this.#farthestSpan)
    const point = pixel && this.groundAt(pixel)
    if (point) pose.target.lerp(this.#onGround(point), 1 - span / pose.span)
    pose.span = span
  }

  /** @param {Pixel} pixel */
  rayAt([x, y]) {
    this.update()
    const caster = new Raycaster()
    caster.setFromCamera(new Vector2((2 * x) / this.width - 1, 1 - (2 * y) / this.height), this.camera)
    return caster
  }

  /**
   * The ground that a pixel shows, if it shows any.
   * @param {Pixel} pixel
   * @returns {Point | undefined}
   */
  groundAt(pixel) {
    const { ray } = this.rayAt(pixel)
    const at = new Vector3()
    let [along, step] = [0, this.camera.far / 1000]
    for (let halvings = 0; halvings < 16;) {
      if (along > this.camera.far) return undefined
      if (ray.at(along + step, at).y > this.#groundUnder(at)) along += step
      else [step, halvings] = [step / 2, halvings + 1]
    }
    return [Math.round(METRE * at.x), Math.round(-METRE * at.z)]
  }

  /**
   * Where a point on the ground is shown.
   * @param {Point} point
   * @returns {Pixel}
   */
  pixelOf(point) {
    const { x, y } = this.#onGround(point).project(this.camera)
    return [((x + 1) * this.width) / 2, ((1 - y) * this.height) / 2]
  }
}
