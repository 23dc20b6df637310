// What our own ground has beside its repeating texture: all that is too large to repeat, and cliffs.
// Each function may use the noises and `blur` of the ground's shader.

export const MEADOW = /* glsl */ `
// Hummocks that catch the sun, drifts of dry and of lush grass, and here and there flowers or bare earth.
vec3 asMeadow(vec3 grass) {
  vec3 middling = noiseAt(vPlace.xy, 137.0, blur);
  float hummocks = middling.g - noiseAt(vPlace.xy - vec2(0.6, -0.2), 137.0, blur).g;
  float dryness = 0.8 * middling.r + 0.8 * broad.g + 0.2 * fine.r;
  grass *= mix(vec3(1.0), vec3(1.12, 1.02, 0.98), smoothstep(0.1, 0.55, dryness));
  grass *= mix(vec3(0.82, 0.89, 0.86), vec3(1.0), smoothstep(-0.42, -0.22, dryness));
  float bare = smoothstep(0.7, 0.95, dryness + 0.3 * fine.g + 1.5 * (0.68 - grass.g));
  grass = mix(grass, grass.g * vec3(0.98, 0.87, 0.58), 0.7 * bare);
  float bloom = smoothstep(0.4, 0.75, middling.b + 0.45 * fine.g);
  if (bloom > 0.0) {
    // From afar they are too small to tell apart, and tint the grass.
    float petals = smoothstep(0.75 - 0.4 * bloom, 1.0 - 0.4 * bloom, noiseAt(vPlace.xy, 0.9, blur - 1.0).b);
    petals = max(petals, 0.16 * bloom * smoothstep(-4.5, -3.0, blur));
    grass = mix(grass, broad.b > 0.0 ? vec3(0.98, 0.88, 0.36) : vec3(0.95, 0.93, 0.86), 0.9 * petals);
  }
  return grass * (1.0 + uShading * hummocks * vec3(0.42, 0.36, 0.22));
}`;

export const WOOD = /* glsl */ `
// As the trees shrink away, their crowns are painted on the ground: each about four pixels wide.
vec3 asWood(vec3 litter) {
  float afar = 1.0 - smoothstep(4.0, 6.0, uLens.x);
  if (afar == 0.0) return litter;
  vec2 onScreen = vec2(vPlace.x - vPlace.y, 0.5 * (vPlace.x + vPlace.y)) * uLens.x;
  vec3 crowns = noiseAt(onScreen, 61.0, -1.0);
  float sun = crowns.b - noiseAt(onScreen - 0.9, 61.0, -1.0).b;
  return litter * (1.0 + afar * (sun * vec3(0.7, 0.5, 0.2) + 0.22 * crowns.b + vec3(0.3, 0.16, 0.0) * fine.r));
}`;

export const MARSH = /* glsl */ `
// Pools of all sizes, in rims of mud, with weed on their shallows.
vec3 asMarsh(vec3 sedge, vec3 mean) {
  float wet = noiseAt(vPlace.xy, 59.0, blur).g + 0.45 * fine.r + 0.3 * broad.b + 1.2 * (mean.g - sedge.g);
  float edge = 0.02 + 0.25 / uLens.y;
  vec3 mud = mix(sedge * (1.0 - vec3(0.5, 0.3, 0.1) * wet), sedge.g * vec3(0.68, 0.64, 0.42), smoothstep(0.02, 0.2, wet));
  vec3 pool = mean.g * mix(vec3(0.68, 0.98, 0.76), vec3(0.5, 0.9, 0.98), smoothstep(0.2, 0.42, wet));
  return mix(mud, pool, smoothstep(0.2 - edge, 0.2 + edge, wet));
}`;

export const HIGHLAND = /* glsl */ `
// Ribs of bare rock that catch the sun, and turf in the hollows of the lower slopes.
vec3 asHighland(vec3 rock, float belowSnow) {
  vec3 here = noiseAt(vPlace.xy, 53.0, blur), sunward = noiseAt(vPlace.xy - vec2(0.1, -0.03), 53.0, blur);
  float ribs = abs(sunward.r) - abs(here.r);
  float turf = smoothstep(0.0, 0.3, here.g + 0.25 * fine.g + 2.0 * (0.53 - rock.g) + 0.22 * min(belowSnow, 2.5) - 0.36);
  vec3 grass = rock.g * vec3(0.88, 1.0, 0.6) * (1.0 + 0.15 * fine.b);
  return mix(rock * (1.0 + uShading * clamp(2.4 * ribs, -0.25, 0.2)), grass, 0.85 * turf);
}`;

export const TOWN = /* glsl */ `
const float BLOCK_TILES = 6.0;

// Paved lanes between plots: squares, yards, greens and kitchen gardens. All of it is flat and free.
vec3 asTown(vec3 paving, float pixel) {
  vec2 place = vPlace.xy + 0.5 + 0.07 * fine.rg;
  // Every other row of blocks is shifted, so that no lane runs on for ever.
  place.x += 0.5 * BLOCK_TILES * mod(floor(place.y / BLOCK_TILES), 2.0);
  vec2 block = floor(place / BLOCK_TILES), within = place - (block + 0.5) * BLOCK_TILES;
  vec3 chance = fract(37.0 * texelFetch(uNoise, (ivec2(block) * ivec2(67, 41) + ivec2(block.yx) * 29) & 511, 0).rgb);
  vec2 beyond = abs(within) - vec2(1.9, 1.9) + 0.5 * chance.gb;
  float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - 0.45;
  float plot = 1.0 - smoothstep(-0.06 - pixel, 0.06 + pixel, outside + 1.2 * (paving.g - 0.66));
  if (plot == 0.0 || chance.r < 0.12) return paving * (1.0 + 0.07 * plot);

  vec3 grain = noiseAt(vPlace.xy, 1.7, blur);
  vec3 earth = paving.g * 0.12 + vec3(0.58, 0.49, 0.34) * (1.0 + 0.2 * grain.r + 0.12 * fine.b);
  vec3 lawn = vec3(0.47, 0.61, 0.27) * (1.0 + 0.2 * grain.g + 0.14 * fine.g);
  vec3 ground = mix(earth, lawn, smoothstep(-0.1, 0.25, fine.b + 0.3 * grain.r + (chance.r < 0.42 ? -0.4 : 0.55)));
  if (chance.r > 0.72) {
    float rows = wave(3.0 * (chance.g > 0.5 ? within.x : within.y)) * (1.0 - smoothstep(0.08, 0.25, pixel));
    vec3 crop = mix(vec3(0.36, 0.53, 0.2), vec3(0.76, 0.66, 0.33), step(0.5, chance.b)) * (1.0 + 0.4 * grain.g);
    vec3 garden = mix(earth * 0.8, crop, smoothstep(-1.1, 0.2, rows + 1.3 * grain.b));
    ground = mix(garden, lawn, smoothstep(-0.4, -0.3 + pixel, outside));
  }
  return mix(paving, ground * (1.0 - 0.16 * smoothstep(-0.2, 0.0, outside)), plot);
}`;

export const CLIFFS = /* glsl */ `
uniform sampler2D uFace; // Its light and its ledges. See the painting of that name.
uniform vec3 uStone;
const float FACE_TILES = 7.0;

// The pattern lies in the plane of the screen, so no slope stretches it.
vec3 withCliff(vec3 ground, vec3 stone) {
  vec2 onScreen = (toViewport(vPlace) - toViewport(vec3(0.0))) / uLens.x;
  vec3 face = textureLod(uFace, onScreen / FACE_TILES, uLevels.y - log2(FACE_TILES * uLens.x)).rgb;
  // Whole blocks of stone belong to the cliff or do not, which makes its lip ragged.
  float share = vCliff + 0.42 * (face.g - 0.5) + 0.1 * fine.r;
  float facing = smoothedAt(vPlace.xy + 0.5 * (face.g - 0.5)).sun;
  vec3 sunlight = 0.95 + 0.7 * uShading * facing * (facing > 0.0 ? WARM_LIGHT : COOL_SHADE);
  vec3 rock = stone * 2.0 * face.r * sunlight;
  rock = mix(rock, 0.9 * ground, 0.8 * smoothstep(0.4, 0.7, face.b) * smoothstep(0.0, 0.3, fine.g + 1.0 - vCliff));
  float edge = min(0.02 + 1.5 / uLens.x, 0.12);
  return mix(ground * (1.0 - 0.3 * smoothstep(0.15, 0.4, share)), rock, smoothstep(0.4 - edge, 0.4 + edge, share));
}`;
