// A generated town on hills, in three.js. Drag to look round, and click a lot to read about it.
import { developPlat, generateCity, generateTerrain, platMesh } from 'city-layout'
import * as THREE from 'three'
import { MapControls } from 'three/addons/controls/MapControls.js'

/** @import { Point } from 'city-layout' */

/** A circle about the middle of the terrain. @param {number} radius @returns {Point[]} */
const circle = (radius) =>
  Array.from({ length: 48 }, (_, i) => [
    radius * Math.cos((i * Math.PI) / 24),
    radius * Math.sin((i * Math.PI) / 24),
  ])

const terrain = generateTerrain({ columns: 121, origin: [-60_000, -60_000], relief: 3000, seed: 5 })
const zones = [
  { polygon: circle(50_000), code: 'detached' },
  { polygon: circle(28_000), code: 'terrace' },
  { polygon: circle(11_000), code: 'downtown' },
]
const town = developPlat(generateCity({ boundary: circle(48_000), terrain, zones, seed: 5 }))
const { groups, parcelIds } = platMesh(town, { terrain, ground: true })

// The groups are already in three.js's frame: metres, y up, and north along −z.
const meshes = groups.map(({ material, color, positions, normals, indices, parcels }) => {
  const geometry = new THREE.BufferGeometry()
    .setAttribute('position', new THREE.BufferAttribute(positions, 3))
    .setAttribute('normal', new THREE.BufferAttribute(normals, 3))
    .setIndex(new THREE.BufferAttribute(indices, 1))
  const paint = new THREE.MeshLambertMaterial({
    color: new THREE.Color().setRGB(...color, THREE.SRGBColorSpace),
  })
  if (material === 'ground') Object.assign(paint, { polygonOffset: true, polygonOffsetFactor: 1 })
  return Object.assign(new THREE.Mesh(geometry, paint), { parcels })
})

const sun = new THREE.DirectionalLight('#fff4e0', 2)
sun.position.set(-2, 3, 1)
const scene = new THREE.Scene().add(...meshes, sun, new THREE.HemisphereLight('#dfeaff', '#6b6450', 1.3))
scene.background = new THREE.Color('#cfe0ee')

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'))
const status = /** @type {HTMLOutputElement} */ (document.querySelector('output'))
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true })
const camera = new THREE.PerspectiveCamera(40)
camera.position.set(250, 520, 800)
const controls = new MapControls(camera, canvas)
controls.maxPolarAngle = 1.4

function draw() {
  // Surfaces lie centimetres apart, so the near plane follows the camera out to keep them distinct.
  const distance = controls.getDistance()
  Object.assign(camera, { aspect: innerWidth / innerHeight, near: distance / 10, far: distance + 3000 })
  camera.updateProjectionMatrix()
  renderer.setDrawingBufferSize(innerWidth, innerHeight, devicePixelRatio)
  renderer.render(scene, camera)
}
controls.addEventListener('change', draw)
addEventListener('resize', draw)
draw()
status.value = `${town.parcels.length} lots. Click one.`

const parcelsById = new Map(town.parcels.map((parcel) => [parcel.id, parcel]))
canvas.addEventListener('click', ({ clientX, clientY }) => {
  const ray = new THREE.Raycaster()
  ray.setFromCamera(
    new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight),
    camera,
  )
  const [hit] = /** @type {THREE.Intersection<(typeof meshes)[number]>[]} */ (ray.intersectObjects(meshes))
  const parcel = hit?.face && parcelsById.get(parcelIds[hit.object.parcels[hit.face.a]])
  status.value = parcel
    ? `A lot of ${Math.round(parcel.area / 10_000)} m², with ${parcel.building?.floors ?? 0} floors`
    : 'No lot there'
})
