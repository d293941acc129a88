import { WebIO } from '@gltf-transform/core'
import { validateBytes } from 'gltf-validator'
import { expect, it } from 'vitest'
import { developPlat, generateCity, generateTerrain, platMesh } from '../../js/index.js'
import { toGLB } from '../../js/io/index.js'
import { platOf, rectangle } from './helpers.js'

function parse(bytes) {
  const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(12, true)
  return JSON.parse(new TextDecoder().decode(bytes.subarray(20, 20 + length)))
}

async function expectValid(bytes) {
  const { issues } = await validateBytes(bytes)
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([])
}

const terrain = generateTerrain({ columns: 61, rows: 61, cellSize: 1000, seed: 3, relief: 4000 })
const town = developPlat(generateCity({ boundary: rectangle(0, 0, 60_000, 60_000) }), {
  rules: { setbacks: 200, maxLotCoverage: 0.4, parkingMinimum: 1 },
})

it.each([
  ['a town', town, {}],
  ['a town on hills', town, { terrain }],
  ['a tile', town, { terrain, bounds: [0, 0, 20_000, 20_000] }],
  ['an empty tile', town, { bounds: [-9e6, 0, -8e6, 100] }],
  ['an empty plat', platOf({}), {}],
])("passes Khronos's validator with %s", async (_, plat, options) => {
  await expectValid(await toGLB(plat, options))
})

it('is in metres, with north towards −z, and names its parcels', async () => {
  const roads = [
    {
      points: [
        [0, 0],
        [10_000, 0],
      ],
    },
  ]
  const plat = platOf({
    roads,
    parcels: [{ id: 'north-east', basePolygon: rectangle(8000, 600, 2000, 3000) }],
  })
  const georeference = { longitude: 1, latitude: 2 }
  const { scenes, meshes, accessors } = parse(await toGLB(plat, { georeference }))
  const { origin, ...extras } = scenes[0].extras
  const { attributes } = meshes.find(({ name }) => name === 'lot').primitives[0]
  const { min, max } = accessors[attributes.POSITION]
  expect([origin[0] + min[0], origin[1] - max[2], origin[0] + max[0], origin[1] - min[2]]).toEqual([
    80, 6, 100, 36,
  ])
  expect(extras).toEqual({ north: '-z', georeference, parcelIds: ['north-east'] })
  expect(attributes).toHaveProperty('_PARCEL')
})

it('reads back as the arrays of platMesh', async () => {
  const root = (await new WebIO().readBinary(await toGLB(town, { terrain }))).getRoot()
  const read = root.listMeshes().map((mesh) => {
    const [primitive] = mesh.listPrimitives()
    const attributes = ['POSITION', 'NORMAL', '_PARCEL'].map((name) => primitive.getAttribute(name))
    return [mesh.getName(), ...[...attributes, primitive.getIndices()].map((data) => data?.getArray().join())]
  })
  const made = platMesh(town, { terrain, ground: true }).groups.map((group) => [
    group.material,
    group.positions.join(),
    group.normals.join(),
    group.parcels.some((index) => index >= 0) ? group.parcels.join() : undefined,
    group.indices.join(),
  ])
  expect(read).toEqual(made)
  expect(root.listExtensionsUsed()).toEqual([])
})

it('includes the terrain unless told not to', async () => {
  const hasGround = async (options) =>
    parse(await toGLB(town, options)).meshes.some(({ name }) => name === 'ground')
  expect([await hasGround({ terrain }), await hasGround({ terrain, ground: false })]).toEqual([true, false])
})
