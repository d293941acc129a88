// The shaders. They work in sRGB, and blend from the lit town to the printed plan as `survey` goes to 1.

import { ShaderMaterial, UniformsLib, UniformsUtils, Vector3, Vector4 } from 'three'
import { HAZE, SLOPE_BANDS, SURFACES } from '../common/palette.js'

/** The cell of a parcel's construction grid, in metres. */
const CONSTRUCTION_CELL = 0.5

const WATER_LAYER = Object.keys(SURFACES).indexOf('obstacle')

/** Towards the sun. */
export const SUN = new Vector3(-0.74, 0.6, 0.26).normalize()

/** @param {number} colour */
const channels = (colour) => [16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255)

/** Shared by every material. */
export const uniforms = {
  survey: { value: 0 },
  slopeRamp: { value: 0 },
  /** The metres in a pixel, for each metre of depth or, in the orthographic view, at any depth. */
  pixelSize: { value: 0 },
  /** The depths at which haze starts and is whole. */
  hazeRange: { value: [0, 1] },
  haze: { value: channels(HAZE) },
  sun: { value: SUN },
  slopeBands: {
    value: SLOPE_BANDS.map(({ colour, upTo }) => new Vector4(...channels(colour), Math.min(upTo, 1e9))),
  },
}

const PLACE = /* glsl */ `
  uniform float pixelSize;

  // Layers are centimetres apart, which is too little from afar, so each comes nearer by a share of a pixel.
  vec4 place(vec4 seen, float layer) {
    if (isOrthographic) seen.z += 0.06 * layer * pixelSize;
    else seen.xyz *= 1.0 - 0.06 * layer * pixelSize;
    return projectionMatrix * seen;
  }`

const TOWN_VERTEX = /* glsl */ `
  #include <common>
  #include <shadowmap_pars_vertex>
  ${PLACE}
  attribute vec4 play, plan;
  attribute vec2 detail;
  uniform float survey;
  uniform vec3 haze;
  varying vec4 vColour;
  varying vec3 vNormal, vWall;
  varying float vDepth;

  void main() {
    vec4 worldPosition = modelMatrix * vec4(position, 1.0), seen = modelViewMatrix * vec4(position, 1.0);
    vec3 transformedNormal = normalMatrix * normal;
    #include <shadowmap_vertex>
    float layer = 255.0 * play.a;
    // Water mirrors more of the sky the lower it is seen from.
    float glance = 1.0 - max(normalize(cameraPosition - worldPosition.xyz).y, 0.0);
    float mirror = abs(layer - ${WATER_LAYER}.0) < 0.5 ? 0.9 * pow(glance, 4.0) : 0.0;
    vColour = vec4(mix(mix(play.rgb, haze, mirror), plan.rgb, survey), layer);
    vNormal = normal;
    vWall = vec3(dot(position.xz, vec2(normal.z, -normal.x)), detail);
    vDepth = -seen.z;
    gl_Position = place(seen, layer);
  }`

const TOWN_FRAGMENT = /* glsl */ `
  #include <common>
  #include <lights_pars_begin>
  #include <shadowmap_pars_fragment>
  #include <shadowmask_pars_fragment>
  uniform float survey, slopeRamp;
  uniform vec2 hazeRange;
  uniform vec3 haze, sun;
  uniform vec4 slopeBands[${SLOPE_BANDS.length}];
  varying vec4 vColour;
  varying vec3 vNormal, vWall;
  varying float vDepth;

  // One row of windows for each floor, fading to their average where they are too small to draw.
  vec3 withWindows(vec3 wall) {
    float tall = step(4.5, vWall.z);
    vec2 cell = vec2(vWall.x / mix(3.2, 2.6, tall), vWall.y), blur = fwidth(cell) + 1e-4;
    vec2 size = mix(vec2(0.19, 0.2), vec2(0.36, 0.25), tall);
    vec2 pane = clamp((size - abs(fract(cell) - 0.5)) / blur + 0.5, 0.0, 1.0);
    pane = mix(pane, 2.0 * size, smoothstep(0.25, 0.6, blur));
    float storeys = step(vWall.y, vWall.z) * step(0.5, vWall.z);
    return mix(wall, vec3(0.33, 0.43, 0.52), 0.78 * pane.x * pane.y * storeys);
  }

  vec3 withSlope(vec3 colour, vec3 normal) {
    float grade = length(normal.xz) / max(normal.y, 1e-3), blur = fwidth(grade) + 1e-6;
    vec3 band = slopeBands[0].rgb;
    for (int i = 1; i < ${SLOPE_BANDS.length}; i++)
      band = mix(band, slopeBands[i].rgb, clamp((grade - slopeBands[i - 1].a) / blur + 0.5, 0.0, 1.0));
    return mix(colour, band, survey * (0.85 - 0.75 * step(${WATER_LAYER}.0 - 0.5, vColour.a)));
  }

  void main() {
    vec3 normal = normalize(vNormal), colour = vColour.rgb, light = vec3(1.0);
    #ifdef BUILDINGS
      colour = withWindows(colour);
    #else
      if (slopeRamp > 0.0) colour = withSlope(colour, normal);
      light -= 0.2 * (normal.x + normal.z);
    #endif
    if (survey < 1.0) {
      vec3 sky = mix(vec3(0.72, 0.69, 0.66), vec3(0.62, 0.67, 0.76), 0.5 + 0.5 * normal.y);
      vec3 lit = sky + vec3(0.64, 0.54, 0.38) * max(dot(normal, sun), 0.0) * getShadowMask();
      light = mix(lit, light, survey);
    }
    gl_FragColor = vec4(mix(colour * light, haze, smoothstep(hazeRange.x, hazeRange.y, vDepth) * (1.0 - survey)), 1.0);
  }`

/** @param {Record<string, boolean>} defines */
const townMaterial = (defines) =>
  new ShaderMaterial({
    defines,
    lights: true,
    uniforms: { ...UniformsUtils.clone(UniformsLib.lights), ...uniforms },
    vertexShader: TOWN_VERTEX,
    fragmentShader: TOWN_FRAGMENT,
  })

export const landMaterial = townMaterial({})
export const buildingMaterial = townMaterial({ BUILDINGS: true })

/** Tints selected lots and their buildings, and rules their construction grids on all that faces up. */
export const selectionMaterial = new ShaderMaterial({
  uniforms,
  transparent: true,
  depthWrite: false,
  vertexShader: /* glsl */ `
    ${PLACE}
    attribute vec4 play;
    attribute vec2 detail;
    varying vec4 vTint;
    varying vec2 vCell;

    void main() {
      vTint = vec4(play.rgb, step(0.3, normal.y));
      vCell = detail / ${CONSTRUCTION_CELL};
      gl_Position = place(modelViewMatrix * vec4(position + vec3(0.0, 0.08, 0.0), 1.0), 14.0);
    }`,
  fragmentShader: /* glsl */ `
    varying vec4 vTint;
    varying vec2 vCell;

    float lines(vec2 cell) {
      vec2 pixel = fwidth(cell) + 1e-6, away = abs(fract(cell + 0.5) - 0.5) / pixel;
      return clamp(1.0 - min(away.x, away.y), 0.0, 1.0) * (1.0 - smoothstep(0.3, 0.7, max(pixel.x, pixel.y)));
    }

    void main() {
      float line = vTint.a * max(0.55 * lines(vCell), lines(vCell / 10.0));
      gl_FragColor = vec4(mix(vTint.rgb, vec3(1.0), 0.55 * (1.0 - line)), 0.5 + 0.45 * line);
    }`,
})
