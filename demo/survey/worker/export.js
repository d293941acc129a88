import { saveProject } from './project.js'

/** @import { Project } from './project.js' */

/** @typedef {{ extension: string, type: string, write: (project: Project) => unknown }} Format */

/** The readers and writers are fetched when first needed. */
const io = () => import('city-layout/io')

/** @satisfies {Record<string, Format>} */
const FORMATS = {
  geojson: {
    extension: 'geojson',
    type: 'application/geo+json',
    write: async ({ surveyor, about: { georeference } }) =>
      JSON.stringify((await io()).toGeoJSON(surveyor.plat, { georeference })),
  },
  svg: {
    extension: 'svg',
    type: 'image/svg+xml',
    write: async ({ surveyor }) => (await io()).toSVG(surveyor.plat),
  },
  glb: {
    extension: 'glb',
    type: 'model/gltf-binary',
    write: async ({ surveyor: { plat, terrain }, about: { georeference } }) =>
      (await io()).toGLB(plat, { terrain, georeference }),
  },
  plat: {
    extension: 'plat.json',
    type: 'application/json',
    write: ({ surveyor }) => JSON.stringify(surveyor.submit()),
  },
  survey: { extension: 'survey', type: 'application/octet-stream', write: saveProject },
}

/** @typedef {keyof typeof FORMATS} FormatName */

/**
 * @param {Project} project
 * @param {FormatName} format
 */
export async function exportFile(project, format) {
  const { extension, type, write } = FORMATS[format]
  const data = /** @type {BlobPart} */ (await write(project))
  return new File([data], `${project.about.name}.${extension}`, { type })
}
