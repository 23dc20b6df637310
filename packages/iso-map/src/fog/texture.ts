import { readOptions, refuseArgument } from '@x/core/internal';
import { LAST_BIT, WORD_BITS, WORD_SHIFT } from '../map/bits';
import type { TileRect } from '../map/model';
import { rectOnMap } from '../map/rect';
import { viewOf } from '../map/stripes';
import { expectFog } from './arguments';
import { type BorrowedPlanes, borrowPlanes } from './borrow';
import { type Brightness, readBrightness, stateOf } from './brightness';
import type { Fog } from './model';
import { fogScratch } from './scratch';

export interface FogTextureOptions {
  /**
   * The tiles to give.
   * @defaultValue The whole map.
   */
  readonly rect?: TileRect;
  /**
   * A game's own levels.
   * @defaultValue {@link defaultBrightness}
   */
  readonly brightness?: Partial<Brightness>;
  /**
   * Filled and returned in place of a new array. It must hold one byte for each tile.
   * @defaultValue A new array.
   */
  readonly out?: Uint8Array;
}

const NO_OPTIONS = { rect: undefined, brightness: undefined, out: undefined };

/** A quad is four tiles in a row, whose bytes are written as one word. */
const QUAD_TILES = 4;

/**
 * The brightness of each tile of a rectangle, row by row: a one-channel texture.
 *
 * @example
 * ```ts
 * import { createFog, fogTexture, updateFog } from '@x/iso-map';
 *
 * const fog = updateFog(createFog({ width: 9, height: 9 }), [{ x: 0, y: 0, radius: 1 }]);
 * fogTexture(fog, { rect: { x: 0, y: 0, width: 3, height: 1 } }); // 255, 255, 0
 * ```
 */
export function fogTexture(fog: Fog, options?: FogTextureOptions): Uint8Array {
  expectFog(fog);
  const { rect, brightness, out: given } = readOptions(options, NO_OPTIONS);
  const { x, y, width, height } = rectOnMap(fog, rect, 'rect');
  const out = given === undefined ? new Uint8Array(width * height) : given;
  if (out?.BYTES_PER_ELEMENT !== 1) refuseArgument('out', 'an array of bytes', out);
  if (out.length !== width * height) {
    throw new RangeError(`out must be ${width * height} bytes, but holds ${out.length}`);
  }
  const quads = quadsFor(readBrightness(brightness));
  const view = viewOf(out);
  const planes = borrowPlanes(fog);
  for (let row = 0; row < height; row++)
    writeRow(view, row * width, width, planes, x, y + row, quads);
  return out;
}

/** The bytes of each quad, by its four visible bits (high) and its four explored bits (low). */
function quadsFor(brightness: Brightness): Int32Array {
  const memory = fogScratch();
  const levels = `${brightness.unexplored} ${brightness.explored} ${brightness.visible}`;
  if (memory.quads?.levels === levels) return memory.quads.bytes;
  const bytes = new Int32Array(1 << (2 * QUAD_TILES));
  for (let index = 0; index < bytes.length; index++) {
    for (let tile = 0; tile < QUAD_TILES; tile++) {
      bytes[index] |= brightness[stateOf(index, index >> QUAD_TILES, tile)] << (8 * tile);
    }
  }
  memory.quads = { levels, bytes };
  return bytes;
}

/** Writes `count` tiles of row `y`, from column `left`, at the byte `start`. */
function writeRow(
  view: DataView,
  start: number,
  count: number,
  planes: BorrowedPlanes,
  left: number,
  y: number,
  quads: Int32Array,
): void {
  // Bundlers turn a module's constants into variables, which would make this loop far slower.
  const quad: typeof QUAD_TILES = 4;
  const quadBits = 0b1111;
  const first = y * planes.stride;
  for (let at = start, x = left, end = start + count; at < end; ) {
    let explored = planes.explored[first + (x >> WORD_SHIFT)] >> (x & LAST_BIT);
    let visible = planes.visible[first + (x >> WORD_SHIFT)] >> (x & LAST_BIT);
    const tiles = Math.min(WORD_BITS - (x & LAST_BIT), end - at);
    const stop = at + tiles;
    for (; at + quad <= stop; at += quad, explored >>= quad, visible >>= quad) {
      view.setInt32(at, quads[((visible & quadBits) << quad) | (explored & quadBits)], true);
    }
    // A byte keeps the low bits of a quad, which are its first tile.
    for (; at < stop; at++, explored >>= 1, visible >>= 1) {
      view.setUint8(at, quads[((visible & 1) << quad) | (explored & 1)]);
    }
    x += tiles;
  }
}
