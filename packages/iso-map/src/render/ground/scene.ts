import type { Spans } from '../../view/column';
import type { Ground } from '../../view/ground';
import type { Lens } from '../../view/lens';
import type { Pixel } from '../color';
import type { Palette } from './palette';

/** All that decides the colour of the ground in a frame. */
export interface Scene {
  readonly ground: Ground;
  readonly lens: Lens;
  readonly palette: Palette;
  readonly background: Pixel;
}

/** Colours the `count` spans of a column into the `rows` elements of `pixels` from `start`. */
export type ColumnPainter = (
  column: number,
  spans: Spans,
  count: number,
  pixels: Int32Array,
  start: number,
  rows: number,
) => void;
