import { Shader, UniformGroup, type WebGLRenderer } from 'pixi.js';
import {
  createInstanceDrawer,
  createInstanced,
  instanceReader,
  NO_INSTANCES,
  setInstances,
} from '../gpu/instanced';
import type { Shared } from '../gpu/part';
import { depthState } from '../gpu/state';
import { createProgram } from '../gpu/view';
import { MARK } from './marks';

export interface MarkPainter {
  readonly draw: (renderer: WebGLRenderer, marks: Float32Array) => void;
  readonly destroy: () => void;
}

/** How much of a mark shows through a tree or a hill, so that a route through a wood can be followed. */
const HIDDEN_ALPHA = 0.16;

// A mark is a line with round ends, or else a ring round its first point.
const MARK_VERTEX = /* glsl */ `${instanceReader(MARK)}
out vec2 vAt; // In pixels, along the line and across it.
flat out vec4 vLengthWidthAndRadii;
flat out vec4 vColor;
uniform float uAlpha;

void main() {
  readInstance();
  vec2 from = toViewport(aFrom.xyz), line = toViewport(aTo.xyz) - from;
  float span = length(line);
  vec2 along = span > 1e-3 ? line / span : vec2(1.0, 0.0);
  vec2 radii = 1.4142 * aTo.w * uLens.xy;
  vec2 reach = radii + 0.5 * aFrom.w + 1.0;
  vAt = mix(-reach, reach + vec2(span, 0.0), aCorner);
  vLengthWidthAndRadii = vec4(span, aFrom.w, radii);
  vColor = vec4(aColor.rgb, 1.0) * aColor.a * uAlpha * uLayerColor;
  vec2 pixel = from + along * vAt.x + vec2(-along.y, along.x) * vAt.y;
  vec3 end = mix(aFrom.xyz, aTo.xyz, aCorner.x);
  gl_Position = toClip(pixel, end.x + end.y + (pixel.y - toViewport(end).y) / uLens.y + 0.6);
}`;

const MARK_FRAGMENT = /* glsl */ `
in vec2 vAt;
flat in vec4 vLengthWidthAndRadii;
flat in vec4 vColor;
out vec4 color;

void main() {
  vec2 radii = vLengthWidthAndRadii.zw;
  float away = length(vec2(vAt.x - clamp(vAt.x, 0.0, vLengthWidthAndRadii.x), vAt.y));
  if (radii.x > 0.0) {
    float share = length(vAt / radii);
    away = abs(share - 1.0) * share / max(length(vAt / (radii * radii)), 1e-6);
  }
  color = vColor * clamp(0.5 * vLengthWidthAndRadii.y + 0.5 - away, 0.0, 1.0);
}`;

export function createMarkPainter(shared: Shared): MarkPainter {
  const pass = new UniformGroup({ uAlpha: { type: 'f32', value: 1 } });
  const instanced = createInstanced();
  const drawer = createInstanceDrawer(MARK);
  const glProgram = createProgram('iso-map-marks', MARK_VERTEX, MARK_FRAGMENT);
  const shader = new Shader({ glProgram, resources: { ...shared, pass, ...NO_INSTANCES } });
  const state = depthState({ hides: false });
  let uploaded: Float32Array | undefined;
  return {
    draw(renderer, marks) {
      if (marks.length === 0) return;
      const { gl } = renderer;
      if (marks !== uploaded) setInstances(instanced, marks, MARK);
      uploaded = marks;
      for (const [test, alpha] of [
        [gl.GEQUAL, HIDDEN_ALPHA],
        [gl.LESS, 1],
      ]) {
        gl.depthFunc(test);
        pass.uniforms.uAlpha = alpha;
        drawer.draw(renderer, instanced, shader, state);
      }
    },
    destroy() {
      for (const owned of [shader, drawer, instanced.texture]) owned.destroy();
    },
  };
}
