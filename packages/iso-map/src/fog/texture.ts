import type { TileRect } from '../map/model';
import { rectOnMap } from '../map/rect';
import { expectFog } from './arguments';
import { type Brightness, levelOf } from './brightness';
import type { Fog } from './model';
import { wordsPerRow } from './planes';

export interface FogTextureOptions {
  /** The whole map by default. */
  readonly rect?: TileRect;
  /** A game's own levels. */
  readonly brightness?: Partial<Brightness>;
  /** Filled and returned in place of a new array. It must hold one byte for each tile. */
  readonly out?: Uint8Array;
}

/** The brightness of each tile of a rectangle, row by row: a one-channel texture. */
export function fogTexture(fog: Fog, options: FogTextureOptions = {}): Uint8Array {
  expectFog(fog);
  const { x, y, width, height } = rectOnMap(fog, options.rect, 'rect');
  const { brightness, out = new Uint8Array(width * height) } = options;
  if (!(out.BYTES_PER_ELEMENT === 1 && out.length === width * height)) {
    throw new RangeError(`out must be ${width * height} bytes, but holds ${out.byteLength}`);
  }
  const quads = createQuads(brightness);
  const view = new DataView(out.buffer, out.byteOffset, out.length);
  const stride = wordsPerRow(fog.width);
  for (let row = 0; row < height; row++) {
    writeRow(view, row * width, width, fog, (y + row) * stride * 32 + x, quads);
  }
  return out;
}

/** The bytes of four tiles, by their four visible bits (high) and their four explored bits (low). */
function createQuads(brightness?: Partial<Brightness>): Int32Array {
  const [dark, dim, lit] = (['unexplored', 'explored', 'visible'] as const).map((state) =>
    levelOf(state, brightness),
  );
  const quads = new Int32Array(256);
  for (let bits = 0; bits < 256; bits++) {
    for (let i = 0; i < 4; i++) {
      quads[bits] |= (bits & (16 << i) ? lit : bits & (1 << i) ? dim : dark) << (8 * i);
    }
  }
  return quads;
}

function writeRow(
  view: DataView,
  start: number,
  count: number,
  fog: Fog,
  firstBit: number,
  quads: Int32Array,
): void {
  for (let at = start, bit = firstBit, end = start + count; at < end; ) {
    let explored = fog.explored[bit >> 5] >> (bit & 31);
    let visible = fog.visible[bit >> 5] >> (bit & 31);
    const tiles = Math.min(32 - (bit & 31), end - at);
    const stop = at + tiles;
    for (; at + 4 <= stop; at += 4, explored >>= 4, visible >>= 4) {
      view.setInt32(at, quads[((visible & 15) << 4) | (explored & 15)], true);
    }
    for (; at < stop; at++, explored >>= 1, visible >>= 1) {
      view.setUint8(at, quads[((visible & 1) << 4) | (explored & 1)]);
    }
    bit += tiles;
  }
}
