export declare const PAPER = "#f6f3ea";
export declare const ROAD = "#ffffff";
export declare const KERB = "#8d8779";
export declare const YARD = "#c5dbae";
export declare const PARK = "#aed09a";
export declare const WATER = "#aed2e2";
export declare const LOT_LINE = "#8f8066";
export declare const BUILDING = "#ab9686";
export declare const BUILDING_EDGE = "#54463c";
export declare const PARKING = "#cfccc6";
/** @type {Record<import('../geometry/roads.js').RoadClass, string>} */
export declare const ROAD_COLOURS: Record<import('../geometry/roads.js').RoadClass, string>;
export type Tint = [hue: number, saturation: number, lightness: number];
/** @param {string} text */
export declare function hashText(text: string): number;
/**
 * @param {string | object | undefined} zone
 * @returns {Tint}
 */
export declare function zoneTint(zone: string | object | undefined): Tint;
/** How many shades `lotColour` gives a tint. */
export declare const SHADES = 6;
/**
 * One of a few near shades, so that neighbours can be told apart.
 * @param {number} shade Any whole number from 0.
 * @param {Tint} tint
 */
export declare function lotColour(shade: number, [hue, saturation, lightness]: Tint): string;
/**
 * The deeper shade of a lot on a corner.
 * @param {Tint} tint
 */
export declare function cornerColour([hue, saturation, lightness]: Tint): string;
