import type { Camera } from '@x/iso-map';
import {
  Buffer,
  BufferUsage,
  Color,
  Geometry,
  Shader,
  State,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import { mapBox } from '../gpu/box';
import { createProgram } from '../gpu/view';
import { Needs, PATCH_VERTEX, patchFragment } from './patch-shader';
import type { Patch } from './plan';
import { GUTTER, type PageStore } from './store';

/** A patch, and what this frame does with it. */
interface ShownPatch {
  readonly patch: Patch<unknown>;
  /** A mix of `Needs`. */
  readonly needs: number;
}

/** Draws patches of a store's pages, in one call for each mix of needs. */
export interface PatchPainter {
  readonly draw: (renderer: WebGLRenderer, patches: readonly ShownPatch[], frame: Frame) => void;
  readonly destroy: () => void;
}

interface Frame {
  readonly camera: Camera;
  readonly density: number;
  readonly seconds: number;
}

interface Pass {
  readonly shader: Shader;
  readonly state: State;
  readonly geometry: Geometry;
  readonly instances: Buffer;
}

/** How far the water drifts in a second, in widths of its texture, and how often the surf comes in. */
const DRIFT = [0.012, 0.004];
const SURF_A_SECOND = 0.2;
const FLOATS = 9;

export function createPatchPainter(
  store: PageStore,
  shared: object,
  unexplored: string,
): PatchPainter {
  const background = new Color(unexplored);
  const group = new UniformGroup({
    uUnexplored: { type: 'vec4<f32>', value: background.premultiply(background.alpha).toArray() },
    uDrift: { type: 'vec2<f32>', value: [0, 0] },
    uSurfTurns: { type: 'f32', value: 0 },
    uDensity: { type: 'f32', value: 1 },
  });
  const resources = { ...shared, patches: group, uFacts: store.facts };
  const passes = new Map<number, Pass>();
  return {
    draw(renderer, patches, { camera, density, seconds }) {
      // Only the fractions go to the GPU, so that the clock stays precise however long a game runs.
      group.uniforms.uDrift = DRIFT.map((speed) => (speed * seconds) % 1);
      group.uniforms.uSurfTurns = (SURF_A_SECOND * seconds) % 1;
      group.uniforms.uDensity = density;
      for (const needs of new Set(patches.map((it) => it.needs))) {
        const uColors = needs & Needs.Still ? store.stills : store.colors;
        const pass = passes.get(needs) ?? createPass(needs, { ...resources, uColors });
        passes.set(needs, pass);
        const alike = patches.filter((it) => it.needs === needs);
        const floats = listInstances(alike, camera, store.side);
        const { data } = pass.instances;
        if (data.length !== floats.length || floats.some((it, i) => it !== data[i]))
          pass.instances.setDataWithSize(floats, floats.length, true);
        renderer.encoder.draw({ ...pass, instanceCount: alike.length });
      }
    },
    destroy() {
      for (const { shader, geometry } of passes.values()) {
        shader.destroy();
        geometry.destroy(true);
      }
    },
  };
}

function listInstances(patches: readonly ShownPatch[], camera: Camera, side: number): Float32Array {
  const { x, y, zoom, width, height } = camera;
  const floats = new Float32Array(FLOATS * patches.length);
  for (const [i, { patch }] of patches.entries()) {
    const { box, sheet, slot } = patch.page;
    const [dx, dy] = [GUTTER - box.left * sheet.scale, GUTTER - box.top * sheet.scale];
    const to = mapBox(patch.box, zoom, width / 2 - x * zoom, height / 2 - y * zoom);
    const from = mapBox(patch.box, sheet.scale / side, dx / side, dy / side);
    floats.set(
      [to.left, to.top, to.right, to.bottom, from.left, from.top, from.right, from.bottom, slot],
      FLOATS * i,
    );
  }
  return floats;
}

function createPass(needs: number, resources: object): Pass {
  const usage = BufferUsage.VERTEX | BufferUsage.COPY_DST;
  const instances = new Buffer({ data: new Float32Array(FLOATS), usage, shrinkToFit: false });
  const each = { buffer: instances, stride: 4 * FLOATS, instance: true };
  const geometry = new Geometry({
    attributes: {
      aCorner: [0, 0, 1, 0, 0, 1, 1, 1],
      aBox: { ...each, format: 'float32x4', offset: 0 },
      aFrame: { ...each, format: 'float32x4', offset: 16 },
      aSlot: { ...each, format: 'float32', offset: 32 },
    },
    topology: 'triangle-strip',
  });
  const glProgram = createProgram('iso-map-patches', PATCH_VERTEX, patchFragment(needs));
  const hasDepth = (needs & Needs.Depth) !== 0;
  const flags = { blend: (needs & Needs.Blending) !== 0, depthTest: hasDepth, depthMask: hasDepth };
  const state = Object.assign(new State(), flags);
  return { shader: new Shader({ glProgram, resources }), state, geometry, instances };
}
