// city-layout/io as a bundler's user gets it, on a page and in a worker.
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { encode } from 'fast-png'
import { writeArrayBuffer } from 'geotiff'
import { build } from 'vite'
import { beforeAll, expect, it } from 'vitest'
import { fromGeoJSON, readHeightmap, toSVG } from '../../js/io/index.js'
import { line, platOf, rectangle } from '../io/helpers.js'
import { useSite, useTemporaryFolder } from './site.js'

const root = useTemporaryFolder()
const FILES = {
  'index.html': '<!doctype html><script type="module" src="main.js"></script>',
  'main.js': `
    import { job } from './job.js'
    window.onPage = job
    window.inWorker = (input) => new Promise((resolve, reject) => {
      const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
      Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject }).postMessage(input)
    })`,
  'worker.js': `import { job } from './job.js'; onmessage = async ({ data }) => postMessage(await job(data))`,
  'job.js': `
    import { subdivide } from 'city-layout'
    import { fromGeoJSON, readHeightmap, toGeoJSON, toGLB } from 'city-layout/io'
    export async function job({ geojson, png, tiff }) {
      const { roads, georeference } = fromGeoJSON(geojson)
      const plat = subdivide(roads)
      const picture = await readHeightmap(Uint8Array.from(png), { cellSize: 100, heightScale: 2 })
      const terrain = await readHeightmap(Uint8Array.from(tiff), { georeference })
      return {
        start: toGeoJSON(plat, { georeference, layers: ['roads'] }).features[0].geometry.coordinates[0],
        picture: [...picture.heights],
        terrain: [terrain.columns, terrain.rows, terrain.heights[0]],
        magic: new TextDecoder().decode((await toGLB(plat)).subarray(0, 4)),
      }
    }`,
  'svg-only.js': `import { toSVG } from 'city-layout/io'; window.toSVG = toSVG`,
}

beforeAll(async () => {
  mkdirSync(join(root, 'node_modules'))
  symlinkSync(fileURLToPath(new URL('../..', import.meta.url)), join(root, 'node_modules/city-layout'))
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(root, name), text)
  await build({ root, base: './', logLevel: 'error' })
})
const open = useSite(join(root, 'dist'))

it.each(['onPage', 'inWorker'])('reads and writes files %s', async (where) => {
  const geojson = line([
    [13.4, 52.5],
    [13.402, 52.5],
  ])
  const png = [...encode({ width: 2, height: 2, channels: 1, data: Uint8Array.of(1, 2, 3, 4) })]
  const tags = {
    ModelPixelScale: [0.001, 0.001, 0],
    ModelTiepoint: [0, 0, 0, 13.4, 52.501, 0],
    GeographicTypeGeoKey: 4326,
  }
  const tiff = new Uint8Array(
    writeArrayBuffer(new Float32Array(16).fill(35), { width: 4, height: 4, ...tags }),
  )
  const { columns, rows } = await readHeightmap(tiff, { georeference: fromGeoJSON(geojson).georeference })
  const page = await open('index.html')
  expect(
    await page.evaluate(([name, input]) => window[name](input), [where, { geojson, png, tiff: [...tiff] }]),
  ).toEqual({
    start: [13.4, 52.5],
    picture: [6, 8, 2, 4],
    terrain: [columns, rows, 3500],
    magic: 'glTF',
  })
})

it('bundles toSVG with no library and no WebAssembly', async () => {
  const outDir = join(root, 'svg-only')
  await build({
    root,
    logLevel: 'error',
    build: { outDir, assetsDir: '', rolldownOptions: { input: join(root, 'svg-only.js') } },
  })
  const files = readdirSync(outDir)
  expect(files).toHaveLength(1)
  expect(readFileSync(join(outDir, files[0])).length).toBeLessThan(16_000)
})

it('keeps markup in ids and names as text', async () => {
  const markup = `"'/><script>alert(1)</script><a onclick="x">&amp;]]>\n\t😀`
  const road = {
    id: markup,
    points: [
      [0, 0],
      [5000, 0],
    ],
    properties: { name: `${markup}\0\ud800` },
  }
  const svg = toSVG(
    platOf({
      roads: [road],
      parcels: [{ id: markup, zone: markup, basePolygon: rectangle(0, 600, 900, 900) }],
    }),
  )
  const page = await open('index.html')
  const found = await page.evaluate((text) => {
    const drawing = new DOMParser().parseFromString(text, 'image/svg+xml')
    return {
      tags: [...new Set(Array.from(drawing.querySelectorAll('*'), (element) => element.tagName))],
      ids: Array.from(drawing.querySelectorAll('[data-id]'), (element) => element.dataset.id),
      title: drawing.querySelector('title').textContent,
    }
  }, svg)
  expect(found).toEqual({
    tags: ['svg', 'rect', 'g', 'path', 'title'],
    ids: [markup, markup],
    title: `${markup}\ufffd\ufffd`,
  })
})

it('draws arcs, levels and lots where they are, north up, far from the origin', async () => {
  const [x, z] = [7e7, 5.8e8]
  const roads = [
    {
      id: 'bridge',
      points: [
        [x, z - 12_000],
        [x, z],
      ],
      level: 1,
    },
    {
      id: 'arc',
      points: [
        [x - 6000, z],
        [x + 6000, z],
      ],
      bulges: [1],
    },
    {
      id: 'loop',
      points: [
        [x + 20_000, z],
        [x + 20_000, z + 10],
      ],
      bulges: [-1000],
    },
  ]
  const parcels = [{ id: 'lot', basePolygon: rectangle(x, z + 5000, 1000, 1000) }]
  const page = await open('index.html')
  const places = [
    [0, -6000],
    [4243, -4243],
    [4243, 4243],
    [500, 5500],
    [15_000, 0],
    [17_500, 0],
  ]
  const ids = await page.evaluate(
    ([svg, points]) => {
      document.body.innerHTML = svg
      const drawing = document.querySelector('svg')
      const [west, , , north] = drawing.dataset.bounds.split(' ').map(Number)
      return points.map(([east, up]) => {
        const at = new DOMPoint(east - west, north - up).matrixTransform(drawing.getScreenCTM())
        return document.elementFromPoint(at.x, at.y).dataset.id ?? null
      })
    },
    [toSVG(platOf({ roads, parcels }), { width: 700 }), places.map((place) => [x + place[0], z + place[1]])],
  )
  expect(ids).toEqual(['bridge', 'arc', null, 'lot', 'loop', null])
})
