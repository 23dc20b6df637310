import { Shader, State, type WebGLRenderer } from 'pixi.js';
import { createInstanced } from '../gpu/instanced';
import type { Shared } from '../gpu/part';
import { depthState } from '../gpu/state';
import { createProgram } from '../gpu/view';
import type { Batch } from '../sprites/batches';
import { createPainter } from '../sprites/painter';
import type { Instances } from './instances';
import {
  BAR_FRAGMENT,
  BAR_VERTEX,
  BODY_VERTEX,
  bodyFragment,
  FOOTING_FRAGMENT,
  FOOTING_VERTEX,
  UNIT_ATTRIBUTES,
  UNIT_WORDS,
} from './unit-shader';

/** Draws units. The depth buffer orders them against the land and the buildings. */
export interface UnitPainter {
  /** Uploads the units, and draws what lies on the ground under them. */
  readonly drawFootings: (renderer: WebGLRenderer, instances: Instances) => void;
  readonly drawBodies: (renderer: WebGLRenderer) => void;
  readonly destroy: () => void;
}

export function createUnitPainter(shared: Shared): UnitPainter {
  const [bodies, silhouettes] = [false, true].map((isSilhouette) =>
    createPainter(shared, (slots) =>
      createProgram('iso-map-units', BODY_VERTEX, bodyFragment(slots, isSilhouette)),
    ),
  );
  const [footing, bar] = [
    createProgram('iso-map-footings', FOOTING_VERTEX, FOOTING_FRAGMENT),
    createProgram('iso-map-bars', BAR_VERTEX, BAR_FRAGMENT),
  ].map((glProgram) => new Shader({ glProgram, resources: { ...shared } }));
  const [state, overAll] = [depthState({ hides: false }), State.for2d()];
  const kept: Batch[] = [];
  let batches: Batch[] = [];

  return {
    drawFootings(renderer, { floats, runs, total }) {
      batches = runs.map(({ first, sources }, i) => {
        const end = runs[i + 1]?.first ?? total;
        kept[i] ??= { ...createInstanced(UNIT_ATTRIBUTES, UNIT_WORDS), sources };
        const { geometry, instances } = Object.assign(kept[i], { sources });
        instances.setDataWithSize(
          floats.subarray(first * UNIT_WORDS),
          (end - first) * UNIT_WORDS,
          true,
        );
        geometry.instanceCount = end - first;
        renderer.encoder.draw({ geometry, shader: footing, state });
        return kept[i];
      });
    },
    drawBodies(renderer) {
      const { gl } = renderer;
      gl.depthFunc(gl.GEQUAL);
      silhouettes.draw(renderer, batches, state);
      gl.depthFunc(gl.LESS);
      bodies.draw(renderer, batches, state);
      for (const { geometry } of batches)
        renderer.encoder.draw({ geometry, shader: bar, state: overAll });
      for (const painter of [bodies, silhouettes]) painter.release();
    },
    destroy() {
      for (const { geometry } of kept) geometry.destroy(true);
      for (const owned of [bodies, silhouettes, footing, bar]) owned.destroy();
    },
  };
}
