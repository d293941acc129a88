/** @typedef {import('./base/seed.js').Seed} Seed */
/** @typedef {import('./zoning/rules.js').Rules} Rules */
/** @typedef {import('./zoning/rules.js').Zone} Zone */
/** @typedef {import('./zoning/rules.js').ZoningCode} ZoningCode */
export type Seed = import('./base/seed.js').Seed;
export type Rules = import('./zoning/rules.js').Rules;
export type Zone = import('./zoning/rules.js').Zone;
export type ZoningCode = import('./zoning/rules.js').ZoningCode;
export type Terrain = import('./terrain/terrain.js').Terrain;
export type Brush = import('./terrain/brush.js').Brush;
export type Contour = import('./terrain/contours.js').Contour;
export type Costs = import('./terrain/costs.js').Costs;
export type Grade = import('./terrain/grade.js').Grade;
export type Snap = import('./terrain/snap.js').Snap;
/** @typedef {import('./terrain/terrain.js').Terrain} Terrain */
/** @typedef {import('./terrain/brush.js').Brush} Brush */
/** @typedef {import('./terrain/contours.js').Contour} Contour */
/** @typedef {import('./terrain/costs.js').Costs} Costs */
/** @typedef {import('./terrain/grade.js').Grade} Grade */
/** @typedef {import('./terrain/snap.js').Snap} Snap */
export { terraform } from './terrain/brush.js';
export { contours } from './terrain/contours.js';
export { GRADE_LIMITS } from './terrain/costs.js';
export { evaluateGrade } from './terrain/grade.js';
export { slopeMap } from './terrain/slope.js';
export { snapPoint } from './terrain/snap.js';
export { elevationAt } from './terrain/elevation.js';
export { generateTerrain } from './terrain/generate.js';
export { zoningCode } from './zoning/code.js';
export type DevelopOptions = import('./build/develop.js').DevelopOptions;
export type DevelopedParcel = import('./build/types.js').DevelopedParcel;
export type DevelopedPlat = import('./build/types.js').DevelopedPlat;
export type Building = import('./build/types.js').Building;
export type Parking = import('./build/types.js').Parking;
export type Violation = import('./build/types.js').Violation;
export type Material = import('./build/materials.js').Material;
export type MeshGroup = import('./build/mesh.js').MeshGroup;
export type MeshOptions = import('./build/mesh.js').MeshOptions;
export type PlatMesh = import('./build/mesh.js').PlatMesh;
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
export { developParcel, developPlat } from './build/develop.js';
export { platMesh } from './build/mesh.js';
export * from './grid/index.js';
export type Pattern = import('./streets/streets.js').Pattern;
export type GenerateOptions = import('./streets/city.js').GenerateOptions;
/** @typedef {import('./streets/streets.js').Pattern} Pattern */
/** @typedef {import('./streets/city.js').GenerateOptions} GenerateOptions */
export { generateCity } from './streets/city.js';
export { gridRoads } from './streets/grid-roads.js';
export { PATTERNS } from './streets/streets.js';
export { pointAlong, pointsAlong } from './geometry/along.js';
export { fitArcSpline } from './geometry/fit.js';
export type Point = import('./geometry/shapes.js').Point;
export type Area = import('./geometry/shapes.js').Area;
export type Road = import('./geometry/roads.js').Road;
export type RoadClass = import('./geometry/roads.js').RoadClass;
export type Strip = import('./geometry/roads.js').Strip;
export type Obstacle = import('./plat/options.js').Obstacle;
export type SubdivideOptions = import('./plat/options.js').SubdivideOptions;
export type Plat = import('./plat/types.js').Plat;
export type Block = import('./plat/types.js').Block;
export type Parcel = import('./plat/types.js').Parcel;
export type Yard = import('./plat/types.js').Yard;
export type Junction = import('./plat/types.js').Junction;
export type FrontageEdge = import('./plat/types.js').FrontageEdge;
export type PlatRoad = import('./plat/types.js').PlatRoad;
export type Warning = import('./plat/types.js').Warning;
export type RoadGraph = import('./plat/graph.js').RoadGraph;
export type PlatBuffers = import('./plat/buffers.js').PlatBuffers;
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
export { EDGE_KINDS, SUBDIVISION_MODES } from './plat/buffers.js';
export { roadGraph } from './plat/graph.js';
export { parcelAt, parcelsIn } from './plat/picking.js';
export { readIds } from './plat/ids.js';
export { extractBlocks, subdivide, subdivideBlock, subdivideBuffers, subdivideRoadFrontage, } from './plat/subdivide.js';
export type Plan = import('./survey/plan.js').Plan;
export type Sketch = import('./survey/sketch.js').Sketch;
export type PlatDocument = import('./survey/types.js').PlatDocument;
export type SurveyChange = import('./survey/types.js').SurveyChange;
export type SurveyorOptions = import('./survey/types.js').SurveyorOptions;
export type SurveyedRoad = import('./survey/types.js').SurveyedRoad;
export type Bounds = import('./geometry/bounds.js').Bounds;
/** @typedef {import('./survey/plan.js').Plan} Plan */
/** @typedef {import('./survey/sketch.js').Sketch} Sketch */
/** @typedef {import('./survey/types.js').PlatDocument} PlatDocument */
/** @typedef {import('./survey/types.js').SurveyChange} SurveyChange */
/** @typedef {import('./survey/types.js').SurveyorOptions} SurveyorOptions */
/** @typedef {import('./survey/types.js').SurveyedRoad} SurveyedRoad */
/** @typedef {import('./geometry/bounds.js').Bounds} Bounds */
export { loadPlan, savePlan } from './survey/plan.js';
export { Surveyor } from './survey/surveyor.js';
