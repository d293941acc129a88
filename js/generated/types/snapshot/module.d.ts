/** Runs one job in the shared instance of the module that holds zstd. */
export declare const withSnapshotHeap: <T>(work: (heap: import("../base/heap.js").Heap) => T) => T;
