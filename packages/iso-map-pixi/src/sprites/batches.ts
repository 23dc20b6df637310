import type { TextureSource } from 'pixi.js';
import { createInstanced, type Instanced, setInstances } from '../gpu/instanced';
import { hasStraightAlpha } from '../gpu/source';
import type { Figure } from './figure';
import { SPRITE, TEXTURE_SLOTS } from './sprite-shader';

/** Instances that one draw call draws, and their pictures. */
export interface Batch extends Instanced {
  sources: TextureSource[];
}

/** Where a batch is laid out, before it is copied to its texture. */
let scratch = new Float32Array(0);

/**
 * Fills `batches` with the figures, in order, making more as needed. Returns those in use.
 * A figure of more than `largeArea`, in the units of its edges, shares a batch with no other texture,
 * so that its many pixels get the quickest program.
 */
export function fillBatches(
  batches: Batch[],
  figures: readonly Figure[],
  largeArea = Infinity,
): Batch[] {
  const words = figures.length * SPRITE.words;
  if (scratch.length < words) scratch = new Float32Array(2 * words);
  let used = 0;
  for (let next = 0; next < figures.length; used++) {
    batches[used] ??= { ...createInstanced(), sources: [] };
    batches[used].sources = [];
    next = fillBatch(batches[used], figures, next, largeArea);
  }
  return batches.slice(0, used);
}

/** Takes figures from `first` until one needs a texture too many, and returns that one's index. */
function fillBatch(
  batch: Batch,
  figures: readonly Figure[],
  first: number,
  largeArea: number,
): number {
  const { sources } = batch;
  const floats = scratch;
  const bytes = new Uint8Array(floats.buffer);
  let [end, at, slot, slots] = [first, 0, 0, TEXTURE_SLOTS];
  for (; end < figures.length; end++) {
    const figure = figures[end];
    const { uvs, source } = figure.texture;
    const isLarge = (figure.right - figure.left) * (figure.bottom - figure.top) > largeArea;
    if (isLarge) slots = 1;
    if (sources[slot] !== source) slot = sources.indexOf(source);
    if (sources.length + (slot < 0 ? 1 : 0) > slots) break;
    if (slot < 0) slot = sources.push(source) - 1;
    const way = figure.flip ? -1 : 1;
    floats[at++] = figure.x;
    floats[at++] = figure.y;
    floats[at++] = figure.elevation;
    floats[at++] = figure.light;
    floats[at++] = figure.left;
    floats[at++] = figure.top;
    floats[at++] = figure.right;
    floats[at++] = figure.bottom;
    floats[at++] = figure.flip ? uvs.x1 : uvs.x0;
    floats[at++] = figure.flip ? uvs.y1 : uvs.y0;
    floats[at++] = way * (uvs.x1 - uvs.x0);
    floats[at++] = way * (uvs.y1 - uvs.y0);
    floats[at++] = uvs.x3 - uvs.x0;
    floats[at++] = uvs.y3 - uvs.y0;
    const tint = 4 * at++;
    bytes[tint] = figure.tint >> 16;
    bytes[tint + 1] = (figure.tint >> 8) & 0xff;
    bytes[tint + 2] = figure.tint & 0xff;
    bytes[tint + 3] = figure.alpha * 0xff;
    const flags = 4 * at++;
    bytes[flags] = slot;
    bytes[flags + 1] = figure.isOnFootprint ? 0xff : 0;
    bytes[flags + 2] = hasStraightAlpha(source) ? 0xff : 0;
  }
  setInstances(batch, floats.subarray(0, at), SPRITE);
  return end;
}

export function destroyBatches(batches: readonly Batch[]): void {
  for (const { texture } of batches) texture.destroy();
}
