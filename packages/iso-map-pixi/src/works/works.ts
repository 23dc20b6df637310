import { type Camera, type Chunk, chunksInView, type TileRect } from '@x/iso-map';
import {
  Buffer,
  BufferUsage,
  Geometry,
  Shader,
  State,
  UniformGroup,
  type VertexFormat,
  type WebGLRenderer,
} from 'pixi.js';
import { chunkCells, createChunkCache } from '../gpu/chunk-cache';
import type { Shared } from '../gpu/part';
import { depthState } from '../gpu/state';
import { createProgram } from '../gpu/view';
import type { Underlay } from '../ground/underlay';
import type { Bridges } from './bridges';
import { buildTimber } from './timber';
import { BEAM_FRAGMENT, BEAM_VERTEX, DECK_FRAGMENT, DECK_VERTEX } from './timber-shaders';

/** Paints bridges and fences on a page. Decks go under the scenery, and beams among it. */
export interface Works {
  readonly invalidate: (rects: readonly TileRect[]) => void;
  readonly drawDecks: (renderer: WebGLRenderer, underlay: Underlay, camera: Camera) => void;
  readonly drawBeams: Works['drawDecks'];
  readonly destroy: () => void;
}

interface Built {
  readonly decks?: Geometry;
  readonly beams?: Geometry;
}

/** The floats of each attribute, in order. */
const DECK_FLOATS = { aPlace: 3, aAlong: 1, aWaterLevel: 1 };
const BEAM_FLOATS = { aFrom: 4, aTo: 4, aKind: 3 };
/** On tiles of fewer pixels, a beam is too thin to see. */
const BEAM_PIXELS = 8;

export function createWorks(bridges: Bridges, shared: Shared): Works {
  const cache = createChunkCache<Built>(({ decks, beams }) => {
    for (const geometry of [decks, beams]) geometry?.destroy(true);
  });
  const pass = new UniformGroup({ uIsShadow: { type: 'f32', value: 0 } });
  const deckShader = new Shader({
    glProgram: createProgram('iso-map-decks', DECK_VERTEX, DECK_FRAGMENT),
    resources: { ...shared, pass },
  });
  const beamShader = new Shader({
    glProgram: createProgram('iso-map-beams', BEAM_VERTEX, BEAM_FRAGMENT),
    resources: { ...shared },
  });
  const opaque = Object.assign(new State(), { blend: false, depthTest: true });
  const soft = depthState({ hides: false });

  function inView(underlay: Underlay, camera: Camera): Built[] {
    if (underlay.spanned.size === 0 && !underlay.map.closedSteps) return [];
    const margin = 1.5 * camera.projection.tileWidth * camera.zoom;
    const chunks = chunksInView(underlay.map, camera, { margin, cells: chunkCells(camera) });
    return cache.get(chunks, (chunk) => build(underlay, bridges, chunk));
  }
  return {
    invalidate: cache.invalidate,
    drawDecks(renderer, underlay, camera) {
      const geometries = inView(underlay, camera).flatMap(({ decks }) => decks ?? []);
      for (const state of [soft, opaque]) {
        pass.uniforms.uIsShadow = +(state === soft);
        for (const geometry of geometries)
          renderer.encoder.draw({ geometry, shader: deckShader, state });
      }
    },
    drawBeams(renderer, underlay, camera) {
      if (camera.projection.tileWidth * camera.zoom < BEAM_PIXELS) return;
      for (const { beams } of inView(underlay, camera)) {
        if (beams) renderer.encoder.draw({ geometry: beams, shader: beamShader, state: soft });
      }
    },
    destroy() {
      for (const owned of [cache, deckShader, beamShader]) owned.destroy();
    },
  };
}

function build(underlay: Underlay, bridges: Bridges, chunk: Chunk): Built {
  const { decks, beams } = buildTimber(underlay, bridges, chunk);
  const strips = (): Geometry =>
    new Geometry({
      attributes: { aCorner: [0, -1, 0, 1, 1, -1, 1, 1] },
      topology: 'triangle-strip',
      instanceCount: beams.length,
    });
  return {
    decks: decks.length ? interleave(new Geometry(), decks, DECK_FLOATS, false) : undefined,
    beams: beams.length ? interleave(strips(), beams.flat(), BEAM_FLOATS, true) : undefined,
  };
}

function interleave(
  geometry: Geometry,
  floats: number[],
  layout: Record<string, number>,
  instance: boolean,
): Geometry {
  const buffer = new Buffer({ data: new Float32Array(floats), usage: BufferUsage.VERTEX });
  const stride = 4 * Object.values(layout).reduce((sum, count) => sum + count);
  let offset = 0;
  for (const [name, count] of Object.entries(layout)) {
    const format = (count > 1 ? `float32x${count}` : 'float32') as VertexFormat;
    geometry.addAttribute(name, { buffer, format, stride, offset, instance });
    offset += 4 * count;
  }
  return geometry;
}
