import { WRITE_FACTS } from '../pages/facts';
import { CLEARANCE } from '../sprites/sprite-shader';

const WOOD = 'const vec3 WOOD = vec3(0.64, 0.51, 0.36);';

export const DECK_VERTEX = /* glsl */ `
in vec3 aPlace;
in float aAlong; // The place's x or y, whichever leads across the planks.
in float aWaterLevel;
out vec3 vPlace;
out float vAlong;
uniform float uIsShadow;

void main() {
  vec3 onWater = vec3(aPlace.xy + vec2(0.22, 0.12), aWaterLevel);
  vPlace = mix(aPlace, onWater, uIsShadow);
  vAlong = aAlong;
  // The margin keeps it above the bank that it rests on, also where the mesh is coarse.
  float margin = mix(0.3 + 4.0 / uLens.x, 0.05, uIsShadow);
  gl_Position = toClip(toViewport(vPlace), vPlace.x + vPlace.y + margin);
  if (!isExplored(aPlace.xy)) gl_Position.z = 0.75 + 0.24 * gl_Position.z;
}`;

export const DECK_FRAGMENT = /* glsl */ `
in vec3 vPlace;
in float vAlong;
uniform float uIsShadow;
${WRITE_FACTS}
${WOOD}
const float PLANKS_A_TILE = 5.0;

void main() {
  float planks = vAlong * PLANKS_A_TILE, pixel = fwidth(planks);
  float plank = mod(floor(planks), 61.0), across = vPlace.x + vPlace.y - vAlong;
  float board = mod(floor(0.6 * across + 0.37 * plank), 7.0);
  float age = 0.1 * wave(0.137 * plank * plank + 0.43 * board) + 0.025 * wave(3.0 * planks + 0.3 * wave(across + 0.3 * plank));
  float gap = 1.0 - smoothstep(0.03, 0.08 + pixel, 0.5 - abs(fract(planks) - 0.5));
  // Planks of under a pixel or two would shimmer.
  float detail = 1.0 - smoothstep(0.35, 0.9, pixel);
  color = vec4(WOOD * (1.08 + mix(-0.12, age - 0.4 * gap, detail)), 1.0);
  facts = dryFacts(vPlace.z * uLens.z / uLens.y, 0.0, false);
  if (uIsShadow > 0.5) {
    color = vec4(0.0, 0.02, 0.05, 0.42);
    facts = vec4(0.0);
  }
}`;

// A beam is a strip that faces the screen, with a pixel to spare for its soft edge.
export const BEAM_VERTEX = /* glsl */ `
in vec2 aCorner; // Its start or its end as 0 or 1; its side as -1 or 1.
in vec4 aFrom; // A place, a height, and a rise in half tile widths.
in vec4 aTo;
in vec3 aKind;
#define aRadius aKind.x
#define aLight aKind.y
#define aStandsUp aKind.z
out float vAcross; // In pixels, towards the light.
out float vRise;
flat out vec2 vRadiusAndLight;

vec2 pixelOf(vec4 joint) {
  return toViewport(joint.xyz) - vec2(0.0, joint.w * uLens.x);
}

void main() {
  vec4 joint = mix(aFrom, aTo, aCorner.x);
  vec2 along = normalize(pixelOf(aTo) - pixelOf(aFrom) + vec2(0.0, 1e-3));
  vec2 side = vec2(along.y, -along.x);
  if (side.x + 1.5 * side.y > 0.0) side = -side;
  float radius = aRadius * uLens.x;
  vAcross = aCorner.y * (radius + 1.0);
  vRise = (joint.z * uLens.z + joint.w * uLens.x) / uLens.y;
  vRadiusAndLight = vec2(radius, aLight);
  vec2 pixel = pixelOf(joint) + side * vAcross + along * radius * (aCorner.x - 0.5);
  float nearness = joint.x + joint.y + mix(0.25, ${CLEARANCE}, aStandsUp);
  gl_Position = isExplored(0.5 * (aFrom.xy + aTo.xy)) ? toClip(pixel, nearness) : vec4(2.0, 2.0, 2.0, 1.0);
}`;

export const BEAM_FRAGMENT = /* glsl */ `
in float vAcross;
in float vRise;
flat in vec2 vRadiusAndLight;
${WRITE_FACTS}
${WOOD}

void main() {
  float radius = vRadiusAndLight.x;
  float cover = clamp(radius + 0.5 - abs(vAcross), 0.0, min(2.0 * radius, 1.0));
  float light = vRadiusAndLight.y * (0.8 + 0.36 * clamp(vAcross / radius, -1.0, 1.0));
  color = vec4(WOOD * light, 1.0) * cover;
  facts = cover > 0.5 ? dryFacts(vRise, 0.0, true) : vec4(0.0);
}`;
