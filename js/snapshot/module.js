import { heapLender } from '../base/heap.js'
import { instantiator } from '../base/instance.js'
import { snapshotWasm } from '../generated/snapshot.js'

/** Runs one job in the shared instance of the module that holds zstd. */
export const withSnapshotHeap = /* @__PURE__ */ heapLender(/* @__PURE__ */ instantiator(snapshotWasm))
