import type { Point } from '@x/iso-map';
import {
  Buffer,
  BufferUsage,
  Geometry,
  Shader,
  State,
  Texture,
  type TextureSource,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import { createProgram } from '../gpu/view';
import type { Packed } from './atlas';
import type { Decal } from './decal';
import { COLOR_FRAGMENT, FACTS_FRAGMENT, QUAD_VERTEX } from './quad-shader';

/** From the art's pixels to a page's: times `scale`, plus `shift`. */
export interface Lens {
  readonly scale: Point;
  readonly shift: Point;
  /** Half a tile, in the art's pixels. */
  readonly half: Point;
}

/** How one use of a decal is drawn. */
export interface Pose {
  /** Where the decal's own origin goes, in the art's pixels. */
  x: number;
  y: number;
  /** How many times its size it is. */
  size: number;
  /** Bytes of red, green, blue and alpha, from the lowest up. */
  tint: number;
  /** The point that it stands on, unless it lies flat. */
  foot: Point | null;
  isBuilding: boolean;
  hasSoftEdges: boolean;
}

/** Gathers the quads of a page, in the order in which they cover each other, and draws them. */
export interface Quads {
  readonly add: (decal: Decal, packed: Packed, pose: Pose, lens: Lens) => void;
  /** Returns whether there were any. */
  readonly flush: (
    renderer: WebGLRenderer,
    sheets: readonly TextureSource[],
    lens: Lens,
  ) => boolean;
  readonly destroy: () => void;
}

const WORDS = 9;
const CORNERS = [0, 1, 2, 2, 1, 3];

const snap = (pixels: number, isWhole: boolean): number => (isWhole ? Math.round(pixels) : pixels);

export function createQuads(shared: object): Quads {
  const usage = BufferUsage.COPY_DST;
  let floats = new Float32Array(4 * WORDS * 256);
  let words = new Uint32Array(floats.buffer);
  const vertices = new Buffer({
    data: floats,
    usage: usage | BufferUsage.VERTEX,
    shrinkToFit: false,
  });
  const indices = new Buffer({ data: new Uint32Array(0), usage: usage | BufferUsage.INDEX });
  const each = { buffer: vertices, stride: 4 * WORDS };
  const geometry = new Geometry({
    attributes: {
      aPlace: { ...each, format: 'float32x4', offset: 0 },
      aStance: { ...each, format: 'float32x3', offset: 16 },
      aTint: { ...each, format: 'unorm8x4', offset: 28 },
      aSoftness: { ...each, format: 'float32', offset: 32 },
    },
    indexBuffer: indices,
  });
  const level = new UniformGroup({ uLevel: { type: 'f32', value: 0 } });
  const [facts, colors] = [FACTS_FRAGMENT, COLOR_FRAGMENT].map((fragment) => ({
    shader: new Shader({
      glProgram: createProgram('iso-map-tiles', QUAD_VERTEX, fragment),
      resources: { ...shared, level, uSheet: Texture.EMPTY.source },
    }),
    state: Object.assign(State.for2d(), { blend: fragment === COLOR_FRAGMENT }),
  }));
  let count = 0;
  /** Quads from one sheet. All that follows something that stands may hide it, and so has facts. */
  let runs: { sheet: number; first: number; hasFacts: boolean }[] = [];

  return {
    add({ corner, across, down }, packed, pose, { scale, shift, half }) {
      const { part, sheet } = packed;
      const { foot, size } = pose;
      const last = runs.at(-1);
      const hasFacts = foot !== null || !!last?.hasFacts;
      if (last?.sheet !== sheet || last.hasFacts !== hasFacts)
        runs.push({ sheet, first: count, hasFacts });
      if (4 * WORDS * count === floats.length) {
        const full = words;
        words = new Uint32Array(2 * full.length);
        words.set(full);
        floats = new Float32Array(words.buffer);
      }
      // Tiled puts a picture on whole pixels, unless it is scaled or rotated.
      const isWhole = Math.abs(Math.abs(across.x) * part.width - packed.width) < 1e-6;
      const left = snap(pose.x + size * corner.x, isWhole);
      const top = snap(pose.y + size * corner.y, isWhole);
      for (let i = 0, at = 4 * WORDS * count++; i < 4; i++) {
        const u = size * (part.x + (i & 1) * part.width);
        const v = size * (part.y + (i >> 1) * part.height);
        const x = left + u * across.x + v * down.x;
        const y = top + u * across.y + v * down.y;
        floats[at++] = x * scale.x + shift.x;
        floats[at++] = y * scale.y + shift.y;
        floats[at++] = packed.x + (i & 1) * packed.width;
        floats[at++] = packed.y + (i >> 1) * packed.height;
        floats[at++] = foot ? (foot.y - y) / half.y : 0;
        floats[at++] = foot ? (foot.x - x) / half.x : 0;
        floats[at++] = +pose.isBuilding;
        words[at++] = pose.tint;
        floats[at++] = +pose.hasSoftEdges;
      }
    },
    flush(renderer, sheets, { scale }) {
      if (count === 0) return false;
      if (indices.data.length < 6 * count) {
        const length = (6 * floats.length) / (4 * WORDS);
        indices.data = new Uint32Array(length).map(
          (_, i) => 4 * Math.floor(i / 6) + CORNERS[i % 6],
        );
      }
      vertices.setDataWithSize(floats, 4 * WORDS * count, true);
      level.uniforms.uLevel = -Math.log2(Math.max(scale.x, scale.y));
      for (const pass of [facts, colors]) {
        for (const [i, { sheet, first, hasFacts }] of runs.entries()) {
          if (pass === facts && !hasFacts) continue;
          pass.shader.resources.uSheet = sheets[sheet];
          const size = 6 * ((runs[i + 1]?.first ?? count) - first);
          renderer.encoder.draw({ ...pass, geometry, start: 6 * first, size });
        }
        // A shader that holds a texture is spoilt when that is destroyed.
        pass.shader.resources.uSheet = Texture.EMPTY.source;
      }
      [count, runs] = [0, []];
      return true;
    },
    destroy() {
      for (const { shader } of [facts, colors]) shader.destroy();
      geometry.destroy(true);
    },
  };
}
