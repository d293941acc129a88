/** @type {string} */
export declare const gridWasm: string;
