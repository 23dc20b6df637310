import { WRITE_FACTS } from '../pages/facts';
import { CLIFFS, HIGHLAND, MARSH, MEADOW, TOWN, WOOD } from './detail-shaders';
import { READ_LOOKS } from './looks';
import { SURF, WEAVE } from './shared-shaders';

export const GROUND_VERTEX = /* glsl */ `
in vec3 aPosition;
in float aCliff; // See markCliffs.
out vec3 vPlace;
out float vCliff;
void main() {
  vCliff = aCliff;
  vPlace = aPosition;
  gl_Position = toClip(toViewport(aPosition), aPosition.x + aPosition.y);
  // Unexplored ground goes behind all else, so that it hides nothing, as pickTile expects. It is
  // painted all the same, to be there in the frame that finds it.
  if (blurredFogAt(aPosition.xy) < 0.0005) gl_Position.z = 0.75 + 0.24 * gl_Position.z;
}`;

const TILES = /* glsl */ `
uniform sampler2D uTiles; // See groundTexture.

struct Tile { int terrain; int strangers; };
struct Smoothed { float sun; float depth; };

Tile tileAt(vec2 place) {
  vec4 bytes = texelFetch(uTiles, ivec2(clamp(place + 0.5, vec2(0.0), uMapSize - 1.0)), 0) * 255.0 + 0.5;
  return Tile(int(bytes.r), int(bytes.a));
}

Smoothed smoothedAt(vec2 place) {
  vec4 texel = textureLod(uTiles, (place + 0.5) / uMapSize, 0.0);
  return Smoothed((texel.g * 255.0 - 128.0) / 127.0, texel.b);
}

const float THIN = 1.55;

// The terrains of the four nearest tiles, and how much of the 3 × 3 round the place each covers.
// The weights are a quadratic B-spline's, which turns the tiles' steps into curves.
void weighTerrains(vec2 place, out ivec4 terrains, out vec4 shares) {
  vec2 center = floor(place + 0.5), f = place - center;
  vec2 before = 0.5 * (0.5 - f) * (0.5 - f), after = 0.5 * (0.5 + f) * (0.5 + f);
  vec3 across = vec3(before.x, 1.0 - before.x - after.x, after.x);
  vec3 down = vec3(before.y, 1.0 - before.y - after.y, after.y);
  vec2 side = 2.0 * step(0.0, f) - 1.0;
  terrains = ivec4(tileAt(center).terrain, tileAt(center + vec2(side.x, 0.0)).terrain,
    tileAt(center + vec2(0.0, side.y)).terrain, tileAt(center + side).terrain);
  shares = vec4(0.0);
  vec4 isRoad;
  for (int i = 0; i < 4; i++) isRoad[i] = lookOf(terrains[i]).isRoad;
  for (int y = 0; y < 3; y++) for (int x = 0; x < 3; x++) {
    Tile tile = tileAt(center + vec2(x - 1, y - 1));
    // A tile among strangers weighs more, or a line one tile wide would break at its corners.
    vec4 weights = mix(vec4(tile.strangers >= 6 ? THIN : 1.0), vec4(THIN), isRoad);
    shares += across[x] * down[y] * weights * vec4(equal(terrains, ivec4(tile.terrain)));
  }
  // Each terrain counts once.
  if (terrains.y == terrains.x) shares.y = 0.0;
  if (any(equal(terrains.zz, terrains.xy))) shares.z = 0.0;
  if (any(equal(terrains.www, terrains.xyz))) shares.w = 0.0;
  shares /= dot(shares, vec4(1.0));
}`;

export const GROUND_FRAGMENT = /* glsl */ `
in vec3 vPlace;
in float vCliff;
uniform float uShading;
uniform float uWaterMoves; // 1 if each frame lays its own waves on the water.
${WRITE_FACTS}
${READ_LOOKS}
${WEAVE}
${SURF}
${TILES}

const vec3 SAND = vec3(0.83, 0.75, 0.55);
const vec3 WARM_LIGHT = vec3(0.34, 0.28, 0.16);
const vec3 COOL_SHADE = vec3(0.46, 0.42, 0.3);

// See WEAVE for the first. The others are noise at three scales; ragged is 0 away from borders.
float blur;
vec3 broad, fine, ragged;
${MEADOW}
${HIGHLAND}
${TOWN}
${WOOD}
${MARSH}
${CLIFFS}

vec3 materialOf(int terrain, Look look) {
  bool isWater = look.isWater > 0.5;
  if (isWater && uWaterMoves > 0.5) return meanOf(float(terrain));
  vec3 own = weave(vPlace.xy, float(terrain), 5.0 * broad.g + 0.4 * fine.b, isWater ? 0.5 : 0.12, vec2(0.0), blur);
  Peak peak = peakOf(terrain);
  int dress = dressOf(terrain);
  if (dress == GRASS) own = asMeadow(own);
  else if (dress == TREES) own = asWood(own);
  else if (dress == ROCK) own = asHighland(own, peak.height - vPlace.z);
  else if (dress == PAVING) own = asTown(own, 0.5 / uLens.y);
  else if (dress == REEDS) own = asMarsh(own, meanOf(float(terrain)));
  float snow = vPlace.z - peak.height + 0.3 * fine.r + 0.3 * broad.r + 1.2 * (0.53 - own.g);
  return mix(own, peak.color * (0.66 + 0.6 * own.g), smoothstep(0.0, 0.2, snow));
}

vec3 overShallows(vec3 water, float depth, float isOurs) {
  float shallow = 1.0 - smoothstep(0.05, 1.0, depth + 0.06 * fine.b);
  vec3 clear = mix(water, water * vec3(1.3, 1.35, 1.05) + vec3(0.06, 0.05, 0.0), shallow * (0.35 + 0.65 * isOurs));
  return clear * (1.0 - isOurs * (0.14 + 0.08 * broad.b) * (1.0 - shallow));
}

// The colours of the land and of the water at a pixel, and the share of it that is wet, and built.
struct Blend { vec3 land; vec3 water; float wet; float built; bool hasLand; int waterTerrain; };

// Only the first count of the terrains have a share.
Blend blendTerrains(ivec4 terrains, vec4 shares, int count, float depth, float pixel) {
  // Noise frays each terrain's share. Those near the best then mix, over less where ground is built.
  vec4 scores = vec4(0.0);
  float wet = 0.0, built = 0.0, bestLand = 0.0, bestWater = 0.0;
  int waterTerrain = 0;
  for (int i = 0; i < count; i++) {
    Look look = lookOf(terrains[i]);
    float score = shares[i] * (1.0 + ragged[terrains[i] % 3] * mix(0.7, 0.12, look.isRoad));
    scores[i] = score;
    wet += shares[i] * look.isWater;
    built += shares[i] * look.isBuilt;
    bestLand = max(bestLand, score * (1.0 - look.isWater));
    if (score * look.isWater > bestWater) { bestWater = score; waterTerrain = terrains[i]; }
  }
  float softness = max(mix(0.75, 0.4, smoothstep(0.0, 0.25, built)), min(pixel, 0.9));

  vec4 land = vec4(0.0), water = vec4(0.0);
  for (int i = 0; i < count; i++) {
    Look look = lookOf(terrains[i]);
    float weight = scores[i] - (1.0 - look.isWater) * bestLand * (1.0 - softness);
    if (weight <= 0.0) continue;
    vec3 material = materialOf(terrains[i], look);
    // A road is worn pale along its middle, and has a dark verge.
    float wear = 1.0 + look.isRoad * ((0.16 + 0.1 * fine.b * look.isOurs) * smoothstep(0.45, 0.8, shares[i]) - 0.14);
    // Drier and lusher patches, faint on a game's own texture.
    float variety = 0.015 + 0.085 * look.isOurs * (1.0 - 0.6 * look.isBuilt);
    vec3 patches = 1.0 + (broad.r + 0.5 * fine.b) * vec3(1.2, 0.9, 0.8) * variety;
    if (look.isWater > 0.5) water += weight * vec4(overShallows(material, depth, look.isOurs), 1.0);
    else land += weight * vec4(material * wear * patches, 1.0);
  }
  return Blend(land.rgb / max(land.a, 1e-5), water.rgb / max(water.a, 1e-5), wet, built, land.a > 0.0, waterTerrain);
}

// The waterline is where half the ground is wet. Sand lies before it and surf beyond it.
vec3 withShore(Blend blend, vec3 sunlight, float pixel, out float offshore) {
  float shore = blend.wet * (1.0 + 0.1 * ragged.r);
  offshore = blend.hasLand ? (shore - 0.5) / max(0.11 + 0.06 * ragged.b, 0.05) : MAX_OFFSHORE;
  if (blend.wet <= 0.0) return blend.land * sunlight;
  if (!blend.hasLand) return blend.water;
  float sandy = 0.85 * (1.0 - blend.built) * smoothstep(0.1, 0.3, blend.wet * (1.0 + 0.5 * ragged.g));
  float damp = 1.0 - 0.2 * smoothstep(0.38, 0.5, shore);
  vec3 beach = mix(blend.land, SAND * (0.95 + 0.1 * ragged.g), sandy) * damp * sunlight;

  vec3 sea = mix(blend.water, SAND, 0.3 * (1.0 - smoothstep(0.5, 0.95, shore)));
  sea = mix(sea, FOAM, foamAt(offshore, 1.0) / (1.0 + 4.0 * pixel));
  float edge = min(0.015 + 0.5 * pixel, 0.35);
  return mix(beach, sea, smoothstep(0.5 - edge, 0.5 + edge, shore));
}

vec3 groundColor(out float offshore, out int waterTerrain) {
  // Noise bends the place, and with it every border.
  vec2 place = vPlace.xy + 0.2 * fine.rg;
  Smoothed smoothed = smoothedAt(place);
  vec3 sunlight = 1.0 + uShading * smoothed.sun * (smoothed.sun > 0.0 ? WARM_LIGHT : COOL_SHADE);
  float pixel = 0.5 / uLens.y; // In tiles.

  // Most pixels are far from any border, and need only their own terrain.
  Tile own = tileAt(place);
  ivec4 terrains = ivec4(own.terrain);
  vec4 shares = vec4(1.0, 0.0, 0.0, 0.0);
  ragged = vec3(0.0);
  if (own.strangers > 0) {
    weighTerrains(place, terrains, shares);
    ragged = noiseAt(vPlace.xy, 3.7, blur);
  }
  Blend blend = blendTerrains(terrains, shares, own.strangers > 0 ? 4 : 1, smoothed.depth, pixel);
  waterTerrain = blend.waterTerrain;
  return withShore(blend, sunlight, pixel, offshore);
}

void main() {
  blur = log2(max(max(length(dFdx(vPlace.xy)), length(dFdy(vPlace.xy))), 1e-6));
  fine = noiseAt(vPlace.xy, 23.0, blur);
  broad = noiseAt(vPlace.xy, BROAD_TILES, blur);
  vec3 ground;
  float offshore = 0.0;
  int waterTerrain = 0;
  // The margin is eight steps of a float at the far end of the largest map.
  bvec2 isOnEdge = greaterThan(vPlace.xy, uMapSize - 0.504);
  if (any(isOnEdge)) {
    float strata = 1.0 + 0.06 * wave(1.43 * vPlace.z + 0.64 * fine.r);
    ground = sideOf(tileAt(vPlace.xy).terrain) * strata * (isOnEdge.x ? 0.6 : 0.85);
  } else {
    ground = groundColor(offshore, waterTerrain);
    if (vCliff > 0.02 && offshore <= 0.0) {
      // A game's own ground keeps its colours, and takes only the relief.
      vec3 stone = mix(ground, uStone * vec3(1.14, 1.06, 0.94), lookOf(tileAt(vPlace.xy).terrain).isOurs);
      ground = withCliff(ground, stone);
    }
  }
  color = vec4(ground, 1.0);

  // The fog is read a little to one side, which frays its edge.
  vec2 fraying = 0.3 * fine.gb;
  float rise = vPlace.z * uLens.z / uLens.y + fraying.x + fraying.y;
  facts = offshore > 0.0 && uWaterMoves > 0.5
    ? waterFacts(rise, offshore, waterTerrain)
    : dryFacts(rise, fraying.x - fraying.y, false);
}`;
