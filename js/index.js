/** @typedef {import('./base/seed.js').Seed} Seed */
/** @typedef {import('./zoning/rules.js').Rules} Rules */
/** @typedef {import('./zoning/rules.js').Zone} Zone */
/** @typedef {import('./zoning/rules.js').ZoningCode} ZoningCode */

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
/** @typedef {import('./build/types.js').Building} Building */
/** @typedef {import('./build/types.js').Parking} Parking */
/** @typedef {import('./build/types.js').Violation} Violation */
/** @typedef {import('./build/materials.js').Material} Material */
/** @typedef {import('./build/mesh.js').MeshGroup} MeshGroup */
/** @typedef {import('./build/mesh.js').MeshOptions} MeshOptions */
/** @typedef {import('./build/mesh.js').PlatMesh} PlatMesh */
export { developParcel, developPlat } from './build/develop.js'
export { platMesh } from './build/mesh.js'

export * from './grid/index.js'

/** @typedef {import('./streets/streets.js').Pattern} Pattern */
/** @typedef {import('./streets/city.js').GenerateOptions} GenerateOptions */
export { generateCity } from './streets/city.js'
export { gridRoads } from './streets/grid-roads.js'
export { PATTERNS } from './streets/streets.js'

export { pointAlong, pointsAlong } from './geometry/along.js'
export { fitArcSpline } from './geometry/fit.js'

/** @typedef {import('./geometry/shapes.js').Point} Point */
/** @typedef {import('./geometry/shapes.js').Area} Area */
/** @typedef {import('./geometry/roads.js').Road} Road */
/** @typedef {import('./geometry/roads.js').RoadClass} RoadClass */
/** @typedef {import('./geometry/roads.js').Strip} Strip */
/** @typedef {import('./plat/options.js').Obstacle} Obstacle */
/** @typedef {import('./plat/options.js').SubdivideOptions} SubdivideOptions */
/** @typedef {import('./plat/types.js').Plat} Plat */
/** @typedef {import('./plat/types.js').Block} Block */
/** @typedef {import('./plat/types.js').Parcel} Parcel */
/** @typedef {import('./plat/types.js').Yard} Yard */
/** @typedef {import('./plat/types.js').Junction} Junction */
/** @typedef {import('./plat/types.js').FrontageEdge} FrontageEdge */
/** @typedef {import('./plat/types.js').PlatRoad} PlatRoad */
/** @typedef {import('./plat/types.js').Warning} Warning */
/** @typedef {import('./plat/graph.js').RoadGraph} RoadGraph */
/** @typedef {import('./plat/buffers.js').PlatBuffers} PlatBuffers */
export { EDGE_KINDS, SUBDIVISION_MODES } from './plat/buffers.js'
export { roadGraph } from './plat/graph.js'
export { parcelAt, parcelsIn } from './plat/picking.js'
export { readIds } from './plat/ids.js'
export {
  extractBlocks,
  subdivide,
  subdivideBlock,
  subdivideBuffers,
  subdivideRoadFrontage,
} from './plat/subdivide.js'

/** @typedef {import('./survey/plan.js').Plan} Plan */
/** @typedef {import('./survey/sketch.js').Sketch} Sketch */
/** @typedef {import('./survey/types.js').PlatDocument} PlatDocument */
/** @typedef {import('./survey/types.js').SurveyChange} SurveyChange */
/** @typedef {import('./survey/types.js').SurveyorOptions} SurveyorOptions */
/** @typedef {import('./survey/types.js').SurveyedRoad} SurveyedRoad */
/** @typedef {import('./geometry/bounds.js').Bounds} Bounds */
export { loadPlan, savePlan } from './survey/plan.js'
export { Surveyor } from './survey/surveyor.js'
