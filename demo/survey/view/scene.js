// The 3D town: three meshes for each tile, the selection, and the sun.

import { DirectionalLight, Group, Scene, WebGLRenderer } from 'three'
import { METRE } from '../common/plane.js'
import { buildingMaterial, landMaterial, selectionMaterial, SUN, uniforms } from './materials.js'
import { discard, meshOf } from './meshes.js'

/** @import { Point } from 'city-layout' */
/** @import { Material, Mesh } from 'three' */
/** @import { Placed, Tile, Update } from '../common/messages.js' */
/** @import { Pixel, Rig } from './rig.js' */

/** The shadow map is this much wider than the screen, up to a limit. */
const SHADOW_PIXELS = { perPixel: 2, most: 4096 }
/** Shadows are drawn for so many spans around the target, and again only once the view has moved far. */
const SHADOW_SPANS = 1.5
const SHADOW_STEP = 1.4
/** Trees sink this far, out of sight, in survey mode. */
const TALLEST_TREE = 16
const DENSEST_PIXELS = 2

export class TownScene {
  /** @type {WebGLRenderer | undefined} Absent where there is no WebGL. */
  renderer
  #scene = new Scene()
  #layers = { surface: new Group(), buildings: new Group(), trees: new Group() }
  #sun = new DirectionalLight()
  /** @type {Map<string, Mesh[]>} */
  tiles = new Map()
  /** @type {Record<string, Mesh | undefined>} */
  #singles = {}
  /** Where the shadows were last drawn for. */
  #shadowKey = ''

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#scene.add(...Object.values(this.#layers), this.#sun, this.#sun.target)
    this.#sun.castShadow = true
    const widest = SHADOW_PIXELS.perPixel * devicePixelRatio * Math.max(screen.width, screen.height)
    this.#sun.shadow.mapSize.setScalar(Math.min(Math.ceil(widest), SHADOW_PIXELS.most))
    const context = canvas.getContext('webgl2', { antialias: true })
    if (!context) return
    this.renderer = new WebGLRenderer({ canvas, context })
    this.renderer.setClearAlpha(0)
    Object.assign(this.renderer.shadowMap, { enabled: true, autoUpdate: false })
    canvas.addEventListener('webglcontextrestored', () => (this.#shadowKey = ''))
  }

  /** @param {Rig} rig */
  resize({ width, height }) {
    this.renderer?.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, DENSEST_PIXELS))
  }

  /** @param {Tile} tile */
  #addTile({ key, origin, meshes }) {
    this.tiles.get(key)?.forEach(discard)
    const made = Object.entries(this.#layers).flatMap(([name, layer]) => {
      const triangles = meshes[/** @type {keyof Tile['meshes']} */ (name)]
      if (!triangles) return []
      const mesh = meshOf(triangles, origin, name === 'buildings' ? buildingMaterial : landMaterial)
      mesh.castShadow = name !== 'surface'
      mesh.receiveShadow = name !== 'trees'
      layer.add(mesh)
      return mesh
    })
    this.tiles.set(key, made)
    this.#shadowKey = ''
  }

  /** @type {(name: string, placed: Placed, material: Material) => void} */
  #setSingle(name, { mesh, origin }, material) {
    discard(this.#singles[name])
    const made = (this.#singles[name] = mesh && meshOf(mesh, origin, material))
    if (made) this.#scene.add(made)
  }

  /** @param {Update} update */
  apply({ tiles, allTiles, selection, plinth }) {
    if (allTiles) {
      for (const meshes of this.tiles.values()) meshes.forEach(discard)
      this.tiles.clear()
    }
    for (const tile of tiles) this.#addTile(tile)
    if (selection) this.#setSingle('selection', selection, selectionMaterial)
    if (plinth) this.#setSingle('plinth', plinth, landMaterial)
  }

  /**
   * Returns whether the shadows need drawing again.
   * @param {Rig} rig
   */
  #aimSun({ orbit: { target, span }, width, height }) {
    const wanted = SHADOW_SPANS * span * Math.max(1, width / height / 1.6)
    const reach = SHADOW_STEP ** Math.ceil(Math.log(wanted) / Math.log(SHADOW_STEP))
    const centre = target
      .clone()
      .divideScalar(reach / 4)
      .round()
      .multiplyScalar(reach / 4)
    const key = [reach, ...centre].join()
    if (key === this.#shadowKey) return false
    this.#shadowKey = key
    const { position, target: aim, shadow } = this.#sun
    const depth = 2 * reach + 200
    aim.position.copy(centre)
    position.copy(centre).addScaledVector(SUN, depth)
    Object.assign(shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 2 * depth })
    shadow.camera.updateProjectionMatrix()
    shadow.normalBias = (2 * reach) / shadow.mapSize.x
    return true
  }

  /**
   * @param {Rig} rig
   * @param {boolean} showsSlope
   */
  render(rig, showsSlope) {
    const { renderer } = this
    if (!renderer) return
    const { camera, pose, eased, progress } = rig
    const away = camera.position.distanceTo(pose.target)
    uniforms.survey.value = eased
    uniforms.slopeRamp.value = showsSlope ? eased : 0
    uniforms.pixelSize.value = rig.pixelSize / METRE / (progress === 1 ? 1 : away)
    uniforms.hazeRange.value = [away - 0.3 * pose.span, away + 4 * pose.span + 1200]
    const { trees } = this.#layers
    // Shadows wait until the trees stand again, but the shader needs some map from its first frame.
    const needsShadows = (progress === 0 || !this.#sun.shadow.map) && this.#aimSun(rig)
    trees.position.y = -TALLEST_TREE * eased
    trees.visible = progress < 1
    renderer.shadowMap.needsUpdate = needsShadows
    if (needsShadows && progress > 0) this.#shadowKey = ''
    renderer.render(this.#scene, camera)
  }

  /**
   * The lot that a pixel shows, as a point on it: under a building, or else on the ground.
   * @param {Rig} rig
   * @param {Pixel} pixel
   * @returns {Point | undefined}
   */
  pick(rig, pixel) {
    const caster = rig.rayAt(pixel)
    const [hit] = caster.intersectObject(this.#layers.buildings)
    if (!hit) return rig.groundAt(pixel)
    // A little further in, since a wall may stand on the lot line.
    const { x, z } = caster.ray.at(hit.distance + 0.2, hit.point)
    return [METRE * x, -METRE * z]
  }
}
