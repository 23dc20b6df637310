import { Shader, State, type WebGLRenderer } from 'pixi.js';
import {
  createInstanceDrawer,
  createInstanced,
  NO_INSTANCES,
  setInstances,
} from '../gpu/instanced';
import type { Shared } from '../gpu/part';
import { depthState } from '../gpu/state';
import { createProgram } from '../gpu/view';
import { type Batch, destroyBatches } from '../sprites/batches';
import { createPainter } from '../sprites/painter';
import type { Instances } from './instances';
import {
  BAR_FRAGMENT,
  BAR_VERTEX,
  BODY_VERTEX,
  bodyFragment,
  FOOTING_FRAGMENT,
  FOOTING_VERTEX,
  UNIT,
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
    createPainter(UNIT, shared, (slots) =>
      createProgram('iso-map-units', BODY_VERTEX, bodyFragment(slots, isSilhouette)),
    ),
  );
  const [footing, bar] = [
    createProgram('iso-map-footings', FOOTING_VERTEX, FOOTING_FRAGMENT),
    createProgram('iso-map-bars', BAR_VERTEX, BAR_FRAGMENT),
  ].map((glProgram) => new Shader({ glProgram, resources: { ...shared, ...NO_INSTANCES } }));
  const [state, overAll] = [depthState({ hides: false }), State.for2d()];
  const drawer = createInstanceDrawer(UNIT);
  const kept: Batch[] = [];
  let batches: Batch[] = [];

  return {
    drawFootings(renderer, { floats, runs, total }) {
      batches = runs.map(({ first, sources }, i) => {
        const end = runs[i + 1]?.first ?? total;
        kept[i] = { ...(kept[i] ?? createInstanced()), sources };
        setInstances(kept[i], floats.subarray(first * UNIT_WORDS, end * UNIT_WORDS), UNIT);
        drawer.draw(renderer, kept[i], footing, state);
        return kept[i];
      });
    },
    drawBodies(renderer) {
      const { gl } = renderer;
      gl.depthFunc(gl.GEQUAL);
      silhouettes.draw(renderer, batches, state);
      gl.depthFunc(gl.LESS);
      bodies.draw(renderer, batches, state);
      for (const batch of batches) drawer.draw(renderer, batch, bar, overAll);
      for (const painter of [bodies, silhouettes]) painter.release();
    },
    destroy() {
      destroyBatches(kept);
      for (const owned of [bodies, silhouettes, footing, bar, drawer]) owned.destroy();
    },
  };
}
