import {
  type GlProgram,
  Shader,
  type State,
  Texture,
  type TextureSource,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import { createInstanceDrawer, type Layout, NO_INSTANCES } from '../gpu/instanced';
import type { Shared } from '../gpu/part';
import { createProgram } from '../gpu/view';
import type { Batch } from './batches';
import { SPRITE, type Surface, spriteFragment, spriteVertex, TEXTURE_SLOTS } from './sprite-shader';

/** How a pass draws its batches. */
interface Pass {
  readonly state: State;
  /** It draws the pixels whose alpha is above the first, up to the second. */
  readonly alphas: readonly [number, number];
  readonly scale?: number;
}

export interface BatchPainter<How = Pass> {
  readonly draw: (renderer: WebGLRenderer, batches: readonly Batch[], how: How) => void;
  /** Lets go of the textures, since a shader that holds one is spoilt if the game destroys it. */
  readonly release: () => void;
  readonly destroy: () => void;
}

/** A pixel pays for every slot of its program, so a batch takes the least of these that it fits. */
const SLOT_COUNTS = [1, 4, TEXTURE_SLOTS];

export function createBatchPainter(shared: Shared, surface: Surface = 'frame'): BatchPainter {
  const pass = new UniformGroup({
    uScale: { type: 'f32', value: 1 },
    uAlphas: { type: 'vec2<f32>', value: [0, 1] },
  });
  const painter = createPainter(SPRITE, { ...shared, pass }, (slots) =>
    createProgram('iso-map-sprites', spriteVertex(surface), spriteFragment(surface, slots)),
  );
  return {
    ...painter,
    draw(renderer, batches, { state, alphas, scale = 1 }) {
      pass.uniforms.uAlphas = [...alphas];
      pass.uniforms.uScale = scale;
      painter.draw(renderer, batches, state);
    },
  };
}

/** Draws batches with any program that has a `pictureReader`. */
export function createPainter(
  layout: Layout,
  resources: object,
  programFor: (slotCount: number) => GlProgram,
): BatchPainter<State> {
  const holders = SLOT_COUNTS.map((count) => createHolder(programFor(count), count, resources));
  const drawer = createInstanceDrawer(layout);
  return {
    draw(renderer, batches, state) {
      for (const batch of batches) {
        const holder = holders[SLOT_COUNTS.findIndex((count) => count >= batch.sources.length)];
        holder.hold(batch.sources);
        drawer.draw(renderer, batch, holder.shader, state);
      }
    },
    release() {
      for (const holder of holders) holder.release();
    },
    destroy() {
      for (const { shader } of holders) shader.destroy();
      drawer.destroy();
    },
  };
}

/** A shader, and the textures in its slots. */
interface Holder {
  readonly shader: Shader;
  readonly hold: (sources: readonly TextureSource[]) => void;
  readonly release: () => void;
}

function createHolder(glProgram: GlProgram, count: number, resources: object): Holder {
  const slots = Array.from({ length: count }, (_, slot) => `uPicture${slot}`);
  const empty = Object.fromEntries(slots.map((name) => [name, Texture.EMPTY.source]));
  const shader = new Shader({ glProgram, resources: { ...resources, ...empty, ...NO_INSTANCES } });
  const held: TextureSource[] = [];
  function hold(sources: readonly TextureSource[]): void {
    for (const [slot, source] of sources.entries()) {
      if (held[slot] !== source) shader.resources[slots[slot]] = held[slot] = source;
    }
  }
  return { shader, hold, release: () => hold(held.map(() => Texture.EMPTY.source)) };
}
