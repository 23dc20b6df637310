// What painting a page and moving its water have in common.

/** `blur` is the logarithm to base 2 of the tiles that a pixel covers. */
export const WEAVE = /* glsl */ `
uniform sampler2DArray uMaterials;
uniform sampler2D uNoise;
uniform float uTilesPerTexture;
uniform vec2 uLevels; // The coarsest mipmap level of the materials, and of the noise.

const float BROAD_TILES = 211.0;
// In eighths, so that the joints of a texture of 8 × 8 flagstones still line up.
const vec2 WEAVE_STEP = vec2(0.375, 0.625);

// Three noises from -1 to 1, which repeat after so many tiles.
vec3 noiseAt(vec2 place, float tiles, float blur) {
  return 2.0 * textureLod(uNoise, place / tiles, blur + uLevels.y - log2(tiles)).rgb - 1.0;
}

vec3 meanOf(float terrain) {
  return textureLod(uMaterials, vec3(0.5, 0.5, terrain), uLevels.x).rgb;
}

// Each whole number of region takes the texture at another offset, so that no repeat shows. Two
// neighbours mix over a seam, and drift in opposite ways, which makes water shimmer.
vec3 weave(vec2 place, float terrain, float region, float seam, vec2 drift, float blur) {
  float first = floor(region);
  float level = blur + uLevels.x - log2(uTilesPerTexture);
  vec2 uv = place / uTilesPerTexture + first * WEAVE_STEP;
  vec2 moved = drift * (1.0 - 4.0 * fract(0.5 * first));
  vec3 a = textureLod(uMaterials, vec3(uv + moved, terrain), level).rgb;
  vec3 b = textureLod(uMaterials, vec3(uv + WEAVE_STEP - moved, terrain), level).rgb;
  return mix(a, b, smoothstep(0.5 - seam, 0.5 + seam, region - first));
}`;

/** Offshore is 0 at the waterline, and 1 where the surf ends when it is at rest. */
export const SURF = /* glsl */ `
const vec3 FOAM = vec3(0.93, 0.97, 0.98);

float foamAt(float offshore, float surfEnd) {
  return 0.65 * (1.0 - smoothstep(0.18, surfEnd, offshore));
}`;
