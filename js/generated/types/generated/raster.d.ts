/** @type {string} */
export declare const rasterWasm: string;
