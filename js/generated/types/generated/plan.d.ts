/** @type {string} */
export declare const planWasm: string;
