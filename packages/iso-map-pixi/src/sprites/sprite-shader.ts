import { instanceReader, type Layout } from '../gpu/instanced';
import { WRITE_FACTS } from '../pages/facts';

/** The textures that one draw call can use. With the fog's and the instances', it is within WebGL 2's 16. */
export const TEXTURE_SLOTS = 12;
/** A sprite is this much nearer than its anchor, which keeps the ground off its feet. */
export const CLEARANCE = 0.9;

export const SPRITE: Layout = {
  attributes: [
    ['aAnchor', 'vec4', 0],
    // Left, top, right and bottom, from the anchor, in half tile widths.
    ['aEdges', 'vec4', 4],
    ['aFrame', 'vec4', 8],
    ['aFrameDown', 'vec2', 12],
    ['aTint', 'bytes', 14],
    ['aFlags', 'bytes', 15],
  ],
  words: 16,
  // The left edge, the anchor and the right edge, each at the top and the bottom.
  corners: [-1, 0, 1].flatMap((x) => [[x, 0] as const, [x, 1] as const]),
};

/** Things are drawn in the frame, lit by the fog. Scenery is painted on a page, with its facts. */
export type Surface = 'frame' | 'page';

const IN_THE_FOG = /* glsl */ `
  float light = max(fogAt(aPlace.xy), aLeastLight);
  float alpha = aTint.a * smoothstep(0.0, 0.5 * uExplored, light);`;

const IF_EXPLORED = /* glsl */ `
  float light = 1.0;
  float alpha = aLeastLight > 0.0 || isExplored(aPlace.xy) ? aTint.a : 0.0;`;

// A sprite is two upright strips that meet above its anchor. A building's strips slant back along
// the two near sides of its footprint, so that in each column it is as near as its own wall.
export function spriteVertex(surface: Surface): string {
  return /* glsl */ `${instanceReader(SPRITE)}
#define aPlace aAnchor.xyz
#define aLeastLight aAnchor.w
#define aFrameCorner aFrame.xy
#define aFrameAcross aFrame.zw
#define aSlot aFlags.x
#define aIsOnFootprint aFlags.y
#define aHasStraightAlpha aFlags.z
out vec2 vUv;
out vec2 vRiseAndShift;
flat out vec4 vTint;
flat out int vSlot;
flat out int vHasStraightAlpha;
uniform float uScale;

void main() {
  readInstance();
  float x = aCorner.x < -0.5 ? aEdges.x : aCorner.x > 0.5 ? aEdges.z : clamp(0.0, aEdges.x, aEdges.z);
  vec2 offset = vec2(x, mix(aEdges.y, aEdges.w, aCorner.y)) * uScale;
  vUv = aFrameCorner + aFrameAcross * (x - aEdges.x) / max(aEdges.z - aEdges.x, 1e-20) + aFrameDown * aCorner.y;
  vSlot = int(aSlot * 255.0 + 0.5);
  vHasStraightAlpha = int(aHasStraightAlpha + 0.5);
  ${surface === 'page' ? IF_EXPLORED : IN_THE_FOG}
  vTint = vec4(aTint.rgb * light, 1.0) * alpha;
  float belowAnchor = max(offset.y, 0.0) * uLens.x / uLens.y;
  vRiseAndShift = vec2((aPlace.z * uLens.z - offset.y * uLens.x) / uLens.y + belowAnchor, -offset.x);
  float nearness = aPlace.x + aPlace.y + ${CLEARANCE} + belowAnchor - aIsOnFootprint * abs(offset.x);
  gl_Position = alpha > 0.0 ? toClip(toViewport(aPlace) + offset * uLens.x, nearness) : vec4(2.0, 2.0, 2.0, 1.0);
}`;
}

/** Blending leaves the facts under a soft pixel as they are, since its own are all 0. */
const SCENERY_FACTS = /* glsl */ `
  facts = uAlphas.x > 0.0 ? dryFacts(vRiseAndShift.x, vRiseAndShift.y, true) : vec4(0.0);`;

/** Gives the premultiplied colour at `vUv` of the picture in `vSlot`. */
export function pictureReader(slotCount: number): string {
  const slots = Array.from({ length: slotCount }, (_, slot) => slot);
  const reads = slots.map(
    (slot) => `if (vSlot == ${slot}) texel = textureGrad(uPicture${slot}, vUv, perColumn, perRow);`,
  );
  return /* glsl */ `
in vec2 vUv;
flat in int vSlot;
flat in int vHasStraightAlpha;
${slots.map((slot) => `uniform sampler2D uPicture${slot};`).join('\n')}

vec4 readPicture() {
  vec2 perColumn = dFdx(vUv), perRow = dFdy(vUv);
  vec4 texel = vec4(0.0);
  ${slotCount === 1 ? 'texel = texture(uPicture0, vUv);' : reads.join(' else ')}
  if (vHasStraightAlpha == 1) texel.rgb *= texel.a;
  return texel;
}`;
}

export function spriteFragment(surface: Surface, slotCount: number): string {
  return /* glsl */ `${pictureReader(slotCount)}
in vec2 vRiseAndShift;
flat in vec4 vTint;
${surface === 'page' ? WRITE_FACTS : 'out vec4 color;'}
uniform vec2 uAlphas; // Only pixels whose alpha is above the first, up to the second, are drawn.

void main() {
  color = readPicture() * vTint;
  if (color.a <= uAlphas.x || min(color.a, 1.0) > uAlphas.y) discard;
  ${surface === 'page' ? SCENERY_FACTS : 'color *= uLayerColor;'}
}`;
}
