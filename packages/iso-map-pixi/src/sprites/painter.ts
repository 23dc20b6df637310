import {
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

export interface BatchPainter {
  readonly draw: (renderer: WebGLRenderer, batches: readonly Batch[], pass: Pass) => void;
  /** Lets go of the textures, since a shader that holds one is spoilt if the game destroys it. */
  readonly release: () => void;
  readonly destroy: () => void;
}

export function createBatchPainter(shared: Shared, surface: Surface = 'frame'): BatchPainter {
  const pass = new UniformGroup({
    uScale: { type: 'f32', value: 1 },
    uAlphas: { type: 'vec2<f32>', value: [0, 1] },
  });
  const slots = Array.from({ length: TEXTURE_SLOTS }, (_, slot) => `uPicture${slot}`);
  const shader = new Shader({
    glProgram: createProgram('iso-map-sprites', spriteVertex(surface), spriteFragment(surface)),
    resources: {
      ...shared,
      pass,
      ...Object.fromEntries(slots.map((name) => [name, Texture.EMPTY.source])),
    },
  });
  const held: TextureSource[] = [];

  /** Puts the sources in their slots. Returns whether they were there already. */
  function hold(sources: readonly TextureSource[]): boolean {
    let wereHeld = true;
    for (const [slot, source] of sources.entries()) {
      if (held[slot] === source) continue;
      shader.resources[slots[slot]] = held[slot] = source;
      wereHeld = false;
    }
    return wereHeld;
  }
  return {
    draw(renderer, batches, { state, alphas, scale = 1 }) {
      pass.uniforms.uAlphas = [...alphas];
      pass.uniforms.uScale = scale;
      for (const [i, { geometry, sources }] of batches.entries()) {
        renderer.encoder.draw({ geometry, shader, state, skipSync: hold(sources) && i > 0 });
      }
    },
    release() {
      hold(held.map(() => Texture.EMPTY.source));
    },
    destroy: () => shader.destroy(),
  };
}
