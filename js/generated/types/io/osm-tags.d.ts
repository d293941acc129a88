export type Tags = Record<string, string | undefined>;
/** @typedef {Record<string, string | undefined>} Tags Those that matter, in lower case. */
/** @type {(words: string) => Set<string>} */
export declare const setOf: (words: string) => Set<string>;
/** The keys that make a feature something in particular, and so neither a plain road nor an outline. */
export declare const SUBJECTS: string[];
/**
 * Returns a function that reads the tags of one feature after another.
 * @returns {(properties: Record<string, any>) => Tags}
 */
export declare function tagReader(): (properties: Record<string, any>) => Tags;
