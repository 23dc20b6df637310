import {
  type GlProgram,
  Shader,
  type State,
  Texture,
  type TextureSource,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import type { Shared } from '../gpu/part';
import { createProgram } from '../gpu/view';
import type { Batch } from './batches';
import { type Surface, spriteFragment, spriteVertex, TEXTURE_SLOTS } from './sprite-shader';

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
  const painter = createPainter({ ...shared, pass }, (slots) =>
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
  resources: object,
  programFor: (slotCount: number) => GlProgram,
): BatchPainter<State> {
  const holders = SLOT_COUNTS.map((count) => createHolder(programFor(count), count, resources));
  return {
    draw(renderer, batches, state) {
      let last: Holder | undefined;
      for (const { geometry, sources } of batches) {
        const holder = holders[SLOT_COUNTS.findIndex((count) => count >= sources.length)];
        const skipSync = holder.hold(sources) && holder === last;
        renderer.encoder.draw({ geometry, shader: holder.shader, state, skipSync });
        last = holder;
      }
    },
    release() {
      for (const holder of holders) holder.release();
    },
    destroy() {
      for (const { shader } of holders) shader.destroy();
    },
  };
}

/** A shader, and the textures in its slots. */
interface Holder {
  readonly shader: Shader;
  /** Puts the sources in their slots. Returns whether they were there already. */
  readonly hold: (sources: readonly TextureSource[]) => boolean;
  readonly release: () => void;
}

function createHolder(glProgram: GlProgram, count: number, resources: object): Holder {
  const slots = Array.from({ length: count }, (_, slot) => `uPicture${slot}`);
  const empty = Object.fromEntries(slots.map((name) => [name, Texture.EMPTY.source]));
  const shader = new Shader({ glProgram, resources: { ...resources, ...empty } });
  const held: TextureSource[] = [];
  function hold(sources: readonly TextureSource[]): boolean {
    let wereHeld = true;
    for (const [slot, source] of sources.entries()) {
      if (held[slot] === source) continue;
      shader.resources[slots[slot]] = held[slot] = source;
      wereHeld = false;
    }
    return wereHeld;
  }
  return { shader, hold, release: () => hold(held.map(() => Texture.EMPTY.source)) };
}
