/** @typedef {'svg' | 'geojson' | 'glb' | 'json'} Format */
/** @typedef {{ output: string } & Record<string, any>} Flags As js/cli/program.js parses them. */

/**
 * @typedef {object} Job
 * @property {'grid' | 'generate' | 'subdivide'} command
 * @property {string} [input]
 * @property {Uint8Array} [stdin]
 * @property {Format} format
 * @property {Flags} flags
 */

/** @typedef {{ bytes: Uint8Array<ArrayBuffer>, summary: string, warnings: string[] }} Result */
/** @typedef {(stage: string) => void} Reporter */

export {}
