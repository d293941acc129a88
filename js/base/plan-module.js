import { planWasm } from '../generated/plan.js'
import { heapLender } from './heap.js'
import { instantiator } from './instance.js'

/** Makes an instance of the continuous planner's module, for an owner that keeps state in it. */
export const instantiatePlan = /* @__PURE__ */ instantiator(planWasm)

/** Runs one job in the shared instance of the continuous planner's module. */
export const withPlanHeap = /* @__PURE__ */ heapLender(instantiatePlan)
