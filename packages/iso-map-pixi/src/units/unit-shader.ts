import { instanceReader, type Layout, SQUARE } from '../gpu/instanced';
import { CLEARANCE, pictureReader } from '../sprites/sprite-shader';

// One list of units is drawn four times: their footings, their silhouettes, themselves, and their bars.

export const UNIT_WORDS = 24;
export const UNIT: Layout = {
  attributes: [
    // Its position, the ground's height there, and its altitude in half tile widths.
    ['aPlace', 'vec4', 0],
    ['aEdges', 'vec4', 4],
    ['aFrame', 'vec4', 8],
    ['aFrameDownAndAlpha', 'vec3', 12],
    ['aSizes', 'vec4', 15],
    // The side's colour, and whether the picture wears it.
    ['aSide', 'bytes', 19],
    ['aFlags', 'bytes', 20],
  ],
  words: UNIT_WORDS,
  corners: SQUARE,
};

/** A flier is this much nearer than the ground under it, which puts it over every roof. */
export const FLIER_LEAD = 16;

const INSTANCE = /* glsl */ `${instanceReader(UNIT)}
#define aFrameDown aFrameDownAndAlpha.xy
#define aAlpha aFrameDownAndAlpha.z
#define aScale aSizes.x
#define aRadius aSizes.y
#define aBarTop aSizes.z
#define aBarReach aSizes.w
#define aSlot aFlags.x
#define aHasStraightAlpha aFlags.y
#define aRing aFlags.z
#define aShare aFlags.w
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);`;

export const BODY_VERTEX = /* glsl */ `${INSTANCE}
out vec2 vUv;
flat out vec4 vSide;
flat out float vAlpha;
flat out int vSlot;
flat out int vHasStraightAlpha;

void main() {
  readInstance();
  vec2 offset = mix(aEdges.xy, aEdges.zw, aCorner) * aScale;
  vUv = aFrame.xy + aFrame.zw * aCorner.x + aFrameDown * aCorner.y;
  vSide = aSide;
  vAlpha = aAlpha;
  vSlot = int(aSlot * 255.0 + 0.5);
  vHasStraightAlpha = int(aHasStraightAlpha + 0.5);
  // What is below its feet on screen, such as a horse's forelegs, stands on nearer ground.
  float lead = aPlace.w > 0.0 ? ${FLIER_LEAD}.0 : aCorner.y * max(offset.y, 0.0) * uLens.x / uLens.y;
  vec2 pixel = toViewport(aPlace.xyz) + (offset - vec2(0.0, aPlace.w)) * uLens.x;
  gl_Position = toClip(pixel, aPlace.x + aPlace.y + ${CLEARANCE} + lead);
}`;

const AS_BODY =
  'color = vec4(color.rgb + cloth * (1.15 * vSide.rgb - vec3(1.0, 0.0, 1.0)), color.a);';
/** Flat, but for a trace of the picture's own shading, by which one figure stands out from the next. */
const AS_SILHOUETTE = /* glsl */ `
  float lightness = max(color.r, max(color.g, color.b));
  color = 0.8 * vec4(mix(vSide.rgb, vec3(1.0), 0.28) * (0.55 * color.a + 0.7 * lightness), color.a);`;

export const bodyFragment = (slotCount: number, isSilhouette: boolean): string => /* glsl */ `
${pictureReader(slotCount)}
flat in vec4 vSide;
flat in float vAlpha;
out vec4 color;

void main() {
  color = readPicture() * ${isSilhouette ? 'floor(vAlpha)' : 'vAlpha'};
  float cloth = vSide.a * max(min(color.r, color.b) - color.g, 0.0);
  ${isSilhouette ? AS_SILHOUETTE : AS_BODY}
  color *= uLayerColor;
}`;

/** A unit's shadow and ring. They lie this far above the ground, so that a slope does not cut them. */
export const FOOTING_VERTEX = /* glsl */ `${INSTANCE}
out vec2 vAt; // In radii of the ring.
flat out vec4 vSide;
flat out vec3 vRingPixelsAndShade;

void main() {
  readInstance();
  float radius = 1.4142 * (aRadius + 0.04);
  vAt = mix(vec2(-1.3), vec2(1.6, 1.3), aCorner);
  vSide = aSide;
  vRingPixelsAndShade = vec3(aRing, radius * uLens.x, aPlace.w > 0.0 ? 0.3 : 0.42);
  vec2 offset = vAt * radius;
  float nearness = aPlace.x + aPlace.y + offset.y + 0.6;
  gl_Position = aRadius > 0.0 ? toClip(toViewport(aPlace.xyz) + offset * uLens.xy, nearness) : NOWHERE;
}`;

export const FOOTING_FRAGMENT = /* glsl */ `
in vec2 vAt;
flat in vec4 vSide;
flat in vec3 vRingPixelsAndShade;
out vec4 color;

void main() {
  float ring = vRingPixelsAndShade.x, pixels = vRingPixelsAndShade.y, away = length(vAt);
  float shade = 1.0 - smoothstep(0.35, 1.0, length((vAt - vec2(0.4, 0.0)) / vec2(1.15, 0.8)));
  color = vec4(0.04, 0.08, 0.12, 1.0) * shade * vRingPixelsAndShade.z;
  float perPixel = max(length(vec2(dFdx(away), dFdy(away))), 1e-6);
  float disc = (1.0 - vSide.a) * clamp((0.8 - away) / perPixel, 0.0, 1.0);
  color = mix(color, vec4(vSide.rgb, 1.0), 0.7 * disc);
  float line = clamp(clamp(0.05 * pixels, 1.1, 2.0) - abs(away - 1.0) / perPixel, 0.0, 1.0);
  color = mix(color, vec4(1.0), line * ring) * uLayerColor;
}`;

export const BAR_VERTEX = /* glsl */ `${INSTANCE}
out vec2 vPixel;
flat out vec3 vSizeAndShare;

void main() {
  readInstance();
  vec2 size = round(vec2(max(2.0 * aBarReach * uLens.x, 10.0), clamp(0.09 * uLens.x, 4.0, 8.0)));
  vec2 foot = toViewport(aPlace.xyz) - vec2(0.0, (aPlace.w + aBarTop) * uLens.x + 3.0);
  vPixel = size * aCorner;
  vSizeAndShare = vec3(size, aShare);
  gl_Position = aBarReach > 0.0 ? toClip(round(foot - size * vec2(0.5, 1.0)) + vPixel, 0.0) : NOWHERE;
}`;

export const BAR_FRAGMENT = /* glsl */ `
in vec2 vPixel;
flat in vec3 vSizeAndShare;
out vec4 color;
const vec3 LOW = vec3(0.9, 0.2, 0.15), HALF = vec3(0.95, 0.78, 0.2), FULL = vec3(0.35, 0.85, 0.3);

void main() {
  float share = vSizeAndShare.z;
  vec2 at = (vPixel - 1.0) / (vSizeAndShare.xy - 2.0);
  bool isFilled = at.x > 0.0 && at.x < share && at.y > 0.0 && at.y < 1.0;
  vec3 fill = mix(mix(LOW, HALF, smoothstep(0.2, 0.45, share)), FULL, smoothstep(0.5, 0.75, share));
  color = (isFilled ? vec4(fill * (1.1 - 0.3 * at.y), 1.0) : vec4(0.06, 0.05, 0.05, 0.85)) * uLayerColor;
}`;
