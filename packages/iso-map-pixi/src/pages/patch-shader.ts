import { SURF, WEAVE } from '../ground/shared-shaders';
import { CLEARANCE } from '../sprites/sprite-shader';
import { READ_FACTS } from './facts';

/** What a patch needs beyond its page's colours. Each mix of the first three has a program of its own. */
export const Needs = {
  Fog: 1,
  Water: 2,
  /** Something may stand behind its hills or trees. */
  Depth: 4,
  /** What is under the layer may show through. */
  Blending: 8,
  /** It shows the page's still, which has the fog on it already. */
  Still: 16,
} as const;

export const PATCH_VERTEX = /* glsl */ `
in vec2 aCorner;
in vec4 aBox; // Left, top, right and bottom in the viewport.
in vec4 aFrame; // The same in its layer, from 0 to 1.
in float aSlot;
out vec3 vTexel;
out vec2 vLevelPlace; // The place that ground at height 0 would have here.

void main() {
  bvec2 isFar = greaterThan(aCorner, vec2(0.5));
  vec2 pixel = mix(aBox.xy, aBox.zw, isFar);
  vec2 d = (pixel - uMiddle) / uLens.xy;
  vTexel = vec3(mix(aFrame.xy, aFrame.zw, isFar), aSlot);
  vLevelPlace = uCenter + 0.5 * vec2(d.y + d.x, d.y - d.x);
  gl_Position = toClip(pixel, 0.0);
}`;

export function patchFragment(needs: number): string {
  const when = (need: number, code: string): string => (needs & need ? code : '');
  return /* glsl */ `
in vec3 vTexel;
in vec2 vLevelPlace;
out vec4 color;
uniform sampler2DArray uColors;
uniform sampler2DArray uFacts;
uniform vec4 uUnexplored;
uniform vec2 uDrift;
uniform float uSurfTurns;
uniform float uDensity;
${READ_FACTS}
${when(Needs.Water, WEAVE + SURF + WATER)}

void main() {
  vec4 painted = textureLod(uColors, vTexel, 0.0);
  float light = 1.0;
  ${when(
    Needs.Fog | Needs.Water | Needs.Depth,
    `Facts facts = unpackFacts(textureLod(uFacts, vTexel, 0.0));
  vec2 place = vLevelPlace + 0.5 * vec2(facts.rise + facts.shift, facts.rise - facts.shift);`,
  )}
  ${when(Needs.Fog, 'light = fogAt(place);')}
  ${when(Needs.Water, 'if (facts.offshore > 0.0) painted.rgb = moveWater(painted.rgb, place, facts);')}
  ${when(
    Needs.Depth,
    `float nearness = place.x + place.y + (facts.isScenery ? ${CLEARANCE} : 0.0);
  // The sky and the unexplored hide nothing.
  gl_FragDepth = light > 0.0 && painted.a > 0.5 ? 0.5 + 0.5 * depthOf(nearness) : 0.9995;`,
  )}
  float known = min(light / uExplored, 1.0);
  color = (vec4(painted.rgb * light, painted.a * known) + uUnexplored * (painted.a * (1.0 - known))) * uLayerColor;
}`;
}

/** A page has the water in its mean colour, with the surf at rest. */
const WATER = /* glsl */ `
vec3 moveWater(vec3 still, vec2 place, Facts facts) {
  // Water is level, so a pixel covers as much of it everywhere.
  float blur = log2(0.7071 * max(1.0 / uLens.x, 1.0 / uLens.y) / uDensity);
  float region = 5.0 * noiseAt(place, BROAD_TILES, blur).g;
  vec3 waves = weave(place, facts.terrain, region, 0.5, uDrift, blur) - meanOf(facts.terrain);
  float surf = 1.0 + 0.27 * wave(uSurfTurns + region);
  vec3 water = still + 0.9 * waves * smoothstep(0.2, 1.5, facts.offshore);
  float lapping = foamAt(facts.offshore, surf) - foamAt(facts.offshore, 1.0);
  return water + (FOAM - water) * lapping;
}`;
