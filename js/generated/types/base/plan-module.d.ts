/** Makes an instance of the continuous planner's module, for an owner that keeps state in it. */
export declare const instantiatePlan: () => import("./instance.js").Exports;
/** Runs one job in the shared instance of the continuous planner's module. */
export declare const withPlanHeap: <T>(work: (heap: import("./heap.js").Heap) => T) => T;
