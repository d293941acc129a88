/** @typedef {import('./base/seed.js').Seed} Seed */
/** @typedef {import('./zoning/rules.js').Rules} Rules */
/** @typedef {import('./zoning/rules.js').Zone} Zone */

/** @typedef {import('./terrain/terrain.js').Terrain} Terrain */
/** @typedef {import('./terrain/brush.js').Brush} Brush */
/** @typedef {import('./terrain/contours.js').Contour} Contour */
/** @typedef {import('./terrain/costs.js').Costs} Costs */
/** @typedef {import('./terrain/grade.js').Grade} Grade */
/** @typedef {import('./terrain/snap.js').Snap} Snap */
export { terraform } from './terrain/brush.js'
export { contours } from './terrain/contours.js'
export { GRADE_LIMITS } from './terrain/costs.js'
export { evaluateGrade } from './terrain/grade.js'
export { slopeMap } from './terrain/slope.js'
export { snapPoint } from './terrain/snap.js'
export { elevationAt } from './terrain/elevation.js'
export { generateTerrain } from './terrain/generate.js'
export { zoningCode } from './zoning/code.js'

/** @typedef {import('./build/develop.js').DevelopOptions} DevelopOptions */
/** @typedef {import('./build/types.js').DevelopedParcel} DevelopedParcel */
/** @typedef {import('./build/types.js').DevelopedPlat} DevelopedPlat */
/** @typedef {import('./build/mesh.js').PlatMesh} PlatMesh */
export { developParcel, developPlat } from './build/develop.js'
export { platMesh } from './build/mesh.js'

export * from './grid/index.js'

/** @typedef {import('./streets/streets.js').Pattern} Pattern */
export { gridRoads } from './streets/grid-roads.js'
export { PATTERNS } from './streets/streets.js'

export { pointAlong } from './geometry/along.js'
export { fitArcSpline } from './geometry/fit.js'
