/**
 * Beside its colour, a page keeps four bytes of facts about each texel. They let a frame lay fog on
 * it, move its water and hide sprites behind it, with no mesh.
 *
 * | Bytes | On land | On scenery | On water that moves |
 * |---|---|---|---|
 * | 0, 1 | Its rise | Its rise | Its rise |
 * | 2 | From 128: its shift | From 128: its shift | Below 128: how far it is offshore |
 * | 3 | 0 | 255 | The terrain |
 *
 * The rise is how much greater its x + y is than that of ground at height 0 in the same pixel. The
 * shift is what to add to the pixel's x - y to find its fog, which for a tree is at the trunk.
 */
const FACTS = /* glsl */ `
uniform float uRiseRange; // No rise is further from 0 than half of this.
const float MAX_SHIFT = 4.0;
const float MAX_OFFSHORE = 4.0;`;

export const WRITE_FACTS = /* glsl */ `${FACTS}
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 facts;

// In two's complement, so that a texel that nothing was painted on has a rise of 0.
vec4 packFacts(float rise, float third, float fourth) {
  int bits = int(round(rise / uRiseRange * 65536.0));
  return vec4((bits >> 8) & 255, bits & 255, round(third), fourth) / 255.0;
}

vec4 dryFacts(float rise, float shift, bool isScenery) {
  return packFacts(rise, 192.0 + 63.0 * clamp(shift / MAX_SHIFT, -1.0, 1.0), isScenery ? 255.0 : 0.0);
}

vec4 waterFacts(float rise, float offshore, int terrain) {
  return packFacts(rise, 127.0 * clamp(offshore / MAX_OFFSHORE, 0.0, 1.0), float(terrain));
}`;

export const READ_FACTS = /* glsl */ `${FACTS}
struct Facts { float rise; float shift; float offshore; float terrain; bool isScenery; };

Facts unpackFacts(vec4 texel) {
  vec4 bytes = texel * 255.0;
  bool isDry = bytes.b > 127.5;
  return Facts(
    (fract(dot(bytes.rg, vec2(256.0, 1.0)) / 65536.0 + 0.5) - 0.5) * uRiseRange,
    isDry ? (bytes.b - 192.0) * (MAX_SHIFT / 63.0) : 0.0,
    isDry ? 0.0 : bytes.b * (MAX_OFFSHORE / 127.0),
    bytes.a,
    isDry && bytes.a > 127.5);
}`;
