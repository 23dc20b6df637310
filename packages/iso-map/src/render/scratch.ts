import type { Image } from '@x/core';
import { scratch } from '@x/core/internal';
import { DEPTHS } from '../view/lanes';
import { createSpans, type Spans } from '../view/spans';
import type { Shown } from './changes/redraw';
import type { Looks } from './ground/looks';
import type { Palette } from './ground/palette';
import type { Textures } from './ground/textures';
import type { KnownBlocks } from './objects/blocks';
import type { Model } from './objects/models';

/** All that drawing keeps between calls. Each array grows to the largest size needed so far. */
interface RenderScratch {
  /** A column has fewer than two spans a depth. */
  readonly spans: Spans;
  strip: Int32Array;
  levels: Int16Array;
  heights: Float64Array;
  shallows: Uint8Array;
  limits: Int32Array;
  colors: Int32Array;
  lefts: Float64Array;
  rights: Float64Array;
  looks: Looks | undefined;
  /** The last palette, and the styles that it was made from. */
  palette: { readonly key: string; readonly palette: Palette } | undefined;
  readonly textures: Map<number, Textures>;
  readonly models: Map<string, Model>;
  /** By a map's `blocked`. */
  readonly blocks: WeakMap<Uint8Array, KnownBlocks>;
  /** What each frame's image shows now. */
  readonly shown: WeakMap<Image, Shown>;
}

export function renderScratch(): RenderScratch {
  return scratch(createRenderScratch);
}

function createRenderScratch(): RenderScratch {
  return {
    spans: createSpans(2 * DEPTHS),
    strip: new Int32Array(0),
    levels: new Int16Array(0),
    heights: new Float64Array(0),
    shallows: new Uint8Array(0),
    limits: new Int32Array(0),
    colors: new Int32Array(0),
    lefts: new Float64Array(0),
    rights: new Float64Array(0),
    looks: undefined,
    palette: undefined,
    textures: new Map(),
    models: new Map(),
    blocks: new WeakMap(),
    shown: new WeakMap(),
  };
}

/** `array` if it is long enough, or else a new one with room to spare for a slow zoom. */
export function atLeast<Numbers extends ArrayLike<number>>(
  array: Numbers,
  length: number,
): Numbers {
  if (array.length >= length) return array;
  return new (array.constructor as new (length: number) => Numbers)(Math.ceil(length * 1.5));
}
