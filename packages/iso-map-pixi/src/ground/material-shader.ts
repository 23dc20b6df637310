import { HEADER } from '../gpu/view';
import type { Material } from './looks';

// Paints one layer of the materials, once. All that it draws repeats from edge to edge.

export const MATERIAL_VERTEX = /* glsl */ `${HEADER}
in vec2 aPosition;
out vec2 vUv;
void main() {
  vUv = aPosition;
  gl_Position = vec4(aPosition * 2.0 - 1.0, 0.0, 1.0);
}`;

const NOISES = /* glsl */ `
// Three numbers from 0 to 1 for a cell of a grid that repeats: a multiply-xorshift hash.
vec3 hash(vec2 cell, float cells) {
  // In integers, as mod() may round to cells itself. No cell is a whole grid below 0.
  uvec2 at = uvec2(cell + cells) % uint(cells);
  uint bits = (at.x + uint(cells)) * 0x27d4eb2fu ^ (at.y + 1u) * 0x165667b1u;
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
  bits = (bits ^ (bits >> 13)) * 0x297a2d39u;
  return vec3((uvec3(bits) >> uvec3(2, 12, 22)) & 1023u) / 1023.0;
}

// Gradient noise, from about -1 to 1.
float grain(vec2 uv, float cells) {
  vec2 cell = floor(uv * cells), f = fract(uv * cells), ease = f * f * (3.0 - 2.0 * f);
  vec4 corners;
  for (int i = 0; i < 4; i++) {
    vec2 corner = vec2(i & 1, i >> 1);
    corners[i] = dot(hash(cell + corner, cells).xy * 4.0 - 2.0, f - corner);
  }
  return mix(mix(corners.x, corners.y, ease.x), mix(corners.z, corners.w, ease.x), ease.y);
}

float clouds(vec2 uv, float cells) {
  return 0.6 * grain(uv, cells) + 0.35 * grain(uv, cells * 2.0 + 1.0) + 0.2 * grain(uv, cells * 4.0 + 1.0);
}

// Worley noise: the offset from the nearest of some scattered points, the gap to the next, and a
// number for that point. The less the jitter, the more like a grid.
vec4 stones(vec2 uv, float cells, float jitter) {
  vec2 cell = floor(uv * cells), f = fract(uv * cells), offset = vec2(0.0);
  float nearest = 9.0, next = 9.0, id = 0.0;
  for (int i = 0; i < 9; i++) {
    vec2 other = vec2(i % 3 - 1, i / 3 - 1);
    vec3 chance = hash(cell + other, cells);
    vec2 d = f - other - 0.5 - (chance.xy - 0.5) * jitter;
    float distance = length(d);
    next = min(next, max(nearest, distance));
    if (distance < nearest) { nearest = distance; offset = d; id = chance.z; }
  }
  return vec4(offset, next - nearest, id);
}

// Covers a share of the cells with a dot, lit from the sun's side. Returns its cover and its light.
vec2 pebbles(vec2 uv, float cells, float share, float radius) {
  vec4 stone = stones(uv, cells, 1.0);
  float size = radius * (0.5 + 0.5 * stone.w / share);
  float cover = step(stone.w, share) * (1.0 - smoothstep(0.75 * size, size, length(stone.xy)));
  return vec2(cover, 1.0 - 0.4 * (stone.x + 0.5 * stone.y) / size);
}

// Strokes that stand upright on screen, where both x and y run down.
float blades(vec2 uv) {
  float sum = 0.0;
  for (int i = 0; i < 4; i++) sum += grain(uv + float(i) / 420.0, 170.0);
  return sum / 3.0;
}`;

const PAINTINGS = /* glsl */ `
// Four samples, none beyond the frame's outermost texels.
vec3 copy(vec2 uv) {
  vec2 size = vec2(textureSize(uPicture, 0));
  vec2 inset = 0.5 / max(vec2(length(uFrameAxes.xy * size), length(uFrameAxes.zw * size)), 1.0);
  vec2 spread = 0.5 * fwidth(uv);
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 4; i++) {
    vec2 at = clamp(uv + (vec2(i & 1, i >> 1) - 0.5) * spread, inset, 1.0 - inset);
    vec4 texel = textureLod(uPicture, uFrameCorner + at.x * uFrameAxes.xy + at.y * uFrameAxes.zw, 0.0);
    sum += texel.rgb * mix(1.0, texel.a, uIsStraight);
  }
  return sum / 4.0;
}

vec3 noise(vec2 uv) {
  return 0.5 + 0.5 * vec3(clouds(uv, 16.0), clouds(uv, 19.0), grain(uv, 13.0));
}

// A cliff from the front, as tall blocks: half its light, a number for each block, and whether
// grass could grow there.
vec3 face(vec2 uv) {
  vec2 bent = uv + vec2(0.01, 0.025) * vec2(grain(uv, 11.0), grain(uv, 17.0));
  vec4 block = stones(vec2(3.0, 1.0) * bent, 4.0, 1.0), chip = stones(vec2(2.0, 1.0) * bent, 14.0, 1.0);
  // Each block has a side to the sun, a side in shade, and a ledge on top.
  float ledge = 1.0 - smoothstep(-0.36, -0.32, block.y + 0.3 * abs(block.x) + 0.1 * chip.w);
  float side = mix(1.14, 0.7, smoothstep(-0.04, 0.04, block.x + 0.3 * (block.w - 0.7) + 0.2 * chip.w - 0.1));
  float light = mix(side * (1.0 - 0.25 * block.y), 1.26, ledge) * (0.9 + 0.16 * block.w);
  float beds = grain(vec2(1.0, 9.0) * bent + vec2(0.0, block.w), 9.0);
  light *= 0.95 + 0.12 * chip.w - 0.16 * (chip.x + chip.y) + 0.13 * beds + 0.07 * grain(uv, 150.0);
  light *= 1.0 - (1.0 - smoothstep(0.0, 0.12, block.z)) * clamp(0.4 + 0.5 * grain(uv, 13.0), 0.0, 0.65);
  return vec3(0.5 * light, mix(block.w, chip.w, 0.6), ledge * (0.6 + 0.6 * grain(uv, 40.0)));
}

vec3 plain(vec2 uv) {
  return uBase * (1.0 + 0.07 * clouds(uv, 6.0) + 0.06 * grain(uv, 90.0));
}

vec3 grass(vec2 uv) {
  vec3 color = uBase * mix(vec3(0.8, 0.85, 0.82), vec3(1.06, 0.97, 0.88), 0.5 + 0.5 * clouds(uv, 5.0));
  float tufts = grain(uv, 31.0);
  color *= 1.0 + 0.07 * tufts + blades(uv) * vec3(0.24, 0.19, 0.2) * (1.0 + 0.6 * tufts);
  float flowers = pebbles(uv, 40.0, 0.2, 0.16).x * smoothstep(0.25, 0.5, grain(uv, 6.0));
  return mix(color, vec3(0.97, 0.95, 0.75), 0.85 * flowers);
}

vec3 trees(vec2 uv) {
  vec3 litter = uBase.g * vec3(0.8, 0.68, 0.4);
  vec3 color = mix(uBase * vec3(1.15, 0.95, 0.75), litter, 0.55 * smoothstep(0.0, 0.6, clouds(uv, 7.0)));
  vec2 ferns = pebbles(uv, 26.0, 0.5, 0.5);
  color = mix(color, uBase * ferns.y, 0.5 * ferns.x);
  return color * (1.0 + 0.25 * blades(uv) + 0.1 * grain(uv, 40.0));
}

float crags(vec2 uv) {
  return -abs(grain(uv, 3.0)) - 0.3 * abs(grain(uv, 8.0)) + 0.07 * grain(uv, 23.0) + 0.025 * grain(uv, 70.0);
}

vec3 rock(vec2 uv) {
  float level = crags(uv);
  float sun = crags(uv + vec2(0.004, 0.0015)) - level;
  vec3 color = uBase * mix(vec3(1.06, 0.99, 0.88), vec3(0.94, 0.97, 1.02), 0.5 + 0.5 * clouds(uv, 4.0));
  vec2 scree = pebbles(uv, 44.0, 0.4, 0.4), stone = pebbles(uv, 15.0, 0.16, 0.36);
  vec4 slab = stones(uv + 0.03 * vec2(grain(uv, 9.0), grain(uv, 14.0)), 4.0, 1.0);
  float crack = (1.0 - smoothstep(0.0, 0.04, slab.z)) * smoothstep(-0.1, 0.4, grain(uv, 6.0));
  color *= 1.0 + 0.08 * level + 2.6 * sun - 0.3 * crack + 0.1 * grain(uv, 150.0);
  color = mix(color, uBase * scree.y, scree.x * (1.0 - smoothstep(-0.45, -0.15, level)));
  return mix(color, uBase * stone.y, stone.x);
}

vec3 waves(vec2 uv) {
  vec2 skewed = vec2(uv.x + uv.y, uv.x); // Crests lie along the screen's rows.
  float swell = wave(9.0 * skewed.x + 0.55 * clouds(uv, 5.0) + 0.2 * grain(uv, 23.0));
  float crests = smoothstep(0.8, 1.0, swell) * smoothstep(0.0, 0.6, grain(uv, 12.0));
  return uBase * (1.0 + 0.025 * swell + 0.05 * clouds(uv, 4.0)) + 0.16 * crests;
}

vec3 paving(vec2 uv) {
  vec4 stone = stones(uv + 0.003 * grain(uv, 40.0), 17.0, 0.6);
  vec3 face = uBase * (0.88 + 0.2 * stone.w - 0.14 * stone.x + 0.06 * grain(uv, 130.0));
  vec3 color = mix(uBase * vec3(0.62, 0.6, 0.52), face, smoothstep(0.02, 0.16, stone.z));
  return mix(color, uBase * vec3(0.9, 0.85, 0.74), 0.7 * smoothstep(0.15, 0.7, clouds(uv, 4.0)));
}

vec3 reeds(vec2 uv) {
  vec3 sedge = uBase * vec3(1.12, 0.95, 0.62) * (1.0 + 0.3 * blades(uv) + 0.1 * grain(uv, 30.0));
  return mix(sedge, uBase * vec3(0.9, 0.76, 0.52), 0.7 * smoothstep(0.0, 0.5, clouds(uv, 9.0)));
}

vec3 dunes(vec2 uv) {
  float ripple = fract(17.0 * uv.x + 6.0 * uv.y + 0.9 * clouds(uv, 4.0) + 0.15 * grain(uv, 20.0));
  float sun = smoothstep(0.0, 0.7, ripple) - smoothstep(0.7, 1.0, ripple) - 0.5;
  return uBase * (1.0 + (0.06 + 0.06 * grain(uv, 5.0)) * sun + 0.04 * clouds(uv, 3.0) + 0.04 * grain(uv, 200.0));
}

vec3 track(vec2 uv) {
  vec2 gravel = pebbles(uv, 56.0, 0.3, 0.36), stone = pebbles(uv, 19.0, 0.2, 0.26);
  vec3 earth = mix(uBase, uBase.ggg, 0.34) * (1.0 + 0.1 * clouds(uv, 7.0) + 0.1 * grain(uv, 110.0));
  earth = mix(earth, mix(uBase, uBase.ggg, 0.5) * 1.12 * gravel.y, 0.8 * gravel.x);
  return mix(earth, mix(uBase, uBase.ggg, 0.7) * stone.y, stone.x);
}`;

/** A program of its own for each material, so that a map compiles only what it has. */
export function materialFragment(painting: Material | 'copy' | 'noise' | 'face'): string {
  return /* glsl */ `${HEADER}
in vec2 vUv;
out vec4 color;
uniform vec3 uBase;
uniform sampler2D uPicture;
uniform float uIsStraight; // 1 if the picture's colours are not multiplied by its alpha.
uniform vec2 uFrameCorner;
uniform vec4 uFrameAxes;
${NOISES}
${PAINTINGS}
void main() {
  color = vec4(${painting}(vUv), 1.0);
}`;
}
