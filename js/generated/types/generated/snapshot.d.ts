/** @type {string} */
export declare const snapshotWasm: string;
