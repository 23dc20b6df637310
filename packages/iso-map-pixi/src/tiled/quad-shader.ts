import { WRITE_FACTS } from '../pages/facts';
import { MAX_LEVEL } from './atlas';

export const QUAD_VERTEX = /* glsl */ `
in vec4 aPlace; // The page's pixel, and the sheet's texel.
in vec3 aStance; // The rise and the shift, and 1 if its shift slants it back like a building's walls.
in vec4 aTint;
in float aSoftness;
out vec2 vTexel;
out vec3 vStance;
flat out vec4 vTint;
flat out float vSoftness;
flat out float vIsTinted;

void main() {
  vTexel = aPlace.zw;
  vStance = aStance;
  vTint = vec4(aTint.rgb, 1.0) * aTint.a;
  vSoftness = aSoftness;
  vIsTinted = float(any(lessThan(aTint.rgb, vec3(0.999))));
  gl_Position = toClip(aPlace.xy, 0.0);
}`;

const SHARED = /* glsl */ `${WRITE_FACTS}
in vec2 vTexel;
in vec3 vStance;
flat in vec4 vTint;
flat in float vSoftness;
flat in float vIsTinted;
uniform sampler2D uSheet;
uniform float uLevel;

float alphaAt(vec2 texel) {
  return texelFetch(uSheet, ivec2(clamp(texel, vec2(0.0), vec2(textureSize(uSheet, 0) - 1))), 0).a;
}`;

/** Tiles keep their hard outlines at any zoom, since two soft edges that meet leave a seam. */
export const COLOR_FRAGMENT = /* glsl */ `${SHARED}
void main() {
  vec4 soft = textureLod(uSheet, vTexel / vec2(textureSize(uSheet, 0)), min(uLevel, ${MAX_LEVEL}.0));
  // A GPU puts corners on sixteenths of a pixel, so two tiles may disagree on where they meet.
  vec2 slack = 0.125 * fwidth(vTexel), aslant = vec2(slack.x, -slack.y);
  float sharp = max(max(alphaAt(vTexel - slack), alphaAt(vTexel + slack)),
    max(alphaAt(vTexel - aslant), alphaAt(vTexel + aslant)));
  color = soft * (mix(sharp, soft.a, vSoftness) / max(soft.a, 0.001));
  // Tiled tints a see-through pixel as if it lay on white.
  if (vIsTinted > 0.5) color.rgb = (color.rgb + 1.0 - color.a) * color.a;
  color *= vTint;
  // Blending leaves the facts as they are.
  facts = vec4(0.0);
}`;

/** Goes first, and does not blend. Below its foot, a thing is the ground that it lies on. */
export const FACTS_FRAGMENT = /* glsl */ `${SHARED}
void main() {
  if (alphaAt(vTexel) * vTint.a <= 0.5) discard;
  float rise = vStance.x - vStance.z * abs(vStance.y);
  color = vec4(0.0);
  facts = rise > 0.0 ? dryFacts(rise, vStance.y * (1.0 - vStance.z), true) : vec4(0.0);
}`;
