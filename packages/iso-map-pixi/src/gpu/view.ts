import type { Camera, MapSize } from '@x/iso-map';
import { GlProgram, Matrix, UniformGroup } from 'pixi.js';
import type { Placement } from './placement';

/** The uniforms that every shader shares: where the camera looks, and how the layer is placed. */
export interface View {
  readonly uniforms: UniformGroup;
  readonly aim: (camera: Camera, placement: Pick<Placement, 'toClip' | 'color'>) => void;
}

export function createView(size: MapSize, exploredBrightness: number): View {
  const group = new UniformGroup(
    {
      uToClip: { type: 'mat3x3<f32>', value: new Matrix() },
      uLayerColor: { type: 'vec4<f32>', value: [1, 1, 1, 1] },
      uMapSize: { type: 'vec2<f32>', value: [size.width, size.height] },
      uCenter: { type: 'vec2<f32>', value: [0, 0] },
      uMiddle: { type: 'vec2<f32>', value: [0, 0] },
      uLens: { type: 'vec3<f32>', value: [1, 1, 1] },
      uExplored: { type: 'f32', value: exploredBrightness / 255 },
    },
    { isStatic: true },
  );
  const { uniforms } = group;
  return {
    uniforms: group,
    aim({ x, y, zoom, width, height, projection }, { toClip, color }) {
      const { tileWidth, tileHeight, lift } = projection;
      const [across, down] = [x / tileWidth, y / tileHeight - 0.5];
      uniforms.uCenter = [down + across, down - across];
      uniforms.uMiddle = [width / 2, height / 2];
      uniforms.uLens = [(tileWidth * zoom) / 2, (tileHeight * zoom) / 2, lift * zoom];
      uniforms.uToClip.copyFrom(toClip);
      uniforms.uLayerColor = [...color];
      group.update();
    },
  };
}

/** A fragment shader's integers would be mediump, 16 bits on a phone, and its samplers lowp. */
export const HEADER = /* glsl */ `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;

// A sine of whole turns. Phones lose the precision of one far from zero.
float wave(float turns) {
  return sin(6.2831853 * (turns - floor(turns + 0.5)));
}`;

const SHARED = /* glsl */ `
uniform mat3 uToClip;
uniform vec4 uLayerColor;
uniform vec2 uMapSize;
uniform vec2 uCenter; // The tile position in the middle of the viewport.
uniform vec2 uMiddle;
uniform vec3 uLens; // In pixels: half a tile's width, half its height, and a unit of height.
uniform float uExplored;
uniform sampler2D uFog; // See blurFog.

vec2 toViewport(vec3 place) {
  vec2 d = place.xy - uCenter;
  return uMiddle + vec2((d.x - d.y) * uLens.x, (d.x + d.y) * uLens.y - place.z * uLens.z);
}

// Along a line of sight, the greater x + y is the nearer. Half the range is spare for tall sprites.
float depthOf(float nearness) {
  return clamp(0.5 - nearness / (uMapSize.x + uMapSize.y + 256.0), -0.99, 0.99);
}

vec4 toClip(vec2 pixel, float nearness) {
  return vec4((uToClip * vec3(pixel, 1.0)).xy, depthOf(nearness), 1.0);
}

float blurredFogAt(vec2 tile) {
  return textureLod(uFog, tile / uMapSize, 0.0).r;
}

// A tile is explored if the fog has lifted at all four of its corners.
bool isExplored(vec2 place) {
  vec2 tile = round(place);
  return min(min(blurredFogAt(tile - 0.5), blurredFogAt(tile + 0.5)),
    min(blurredFogAt(tile + vec2(0.5, -0.5)), blurredFogAt(tile + vec2(-0.5, 0.5)))) > 0.003;
}

// The unknown fades in early, so that its edge gives little away.
float fadeToUnknown(float light) {
  return light * smoothstep(0.25 * uExplored, 0.95 * uExplored, light);
}

// The fog's brightness.
float fogAt(vec2 tile) {
  return fadeToUnknown(blurredFogAt(tile));
}`;

/** A WebGL 2 program whose two shaders begin with the view's uniforms and functions. */
export function createProgram(name: string, vertex: string, fragment: string): GlProgram {
  return GlProgram.from({
    name,
    vertex: `${HEADER}${SHARED}${vertex}`,
    fragment: `${HEADER}${SHARED}${fragment}`,
  });
}
