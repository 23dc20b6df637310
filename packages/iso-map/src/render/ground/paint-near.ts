import { MAX_MAP_SIDE } from '../../map/model';
import { NOTHING, unpackX, unpackY } from '../../view/column';
import { heightOf, isVisible } from '../../view/ground';
import { centerY, diagonalAt, rowAt } from '../../view/lens';
import { colorOfTop, createLighting, neighbourHeight, scatter } from './light';
import { FOGGED, rampOf, SIDE } from './palette';
import type { ColumnPainter, Scene } from './scene';
import { patternSheets, shadowSheet, texturesFor, VARIANTS } from './textures';

/** Positions in a texture are whole numbers of this many parts of a texel. */
const FRACTION_BITS = 16;
const ONE = 1 << FRACTION_BITS;

const LEFT_FACE = -8;
const RIGHT_FACE = -46;
/** The ground's own colour hangs this far over a cliff, in half heights of a tile. */
const TURF = 0.2;
/** A cliff's strata have this many rows for each half height of a tile. */
const STRATA_ROWS = 32;

/**
 * How each tile that the last column crossed looks, by its `x + y`. The next column crosses
 * mostly the same tiles, so each is lit once.
 */
interface Looks {
  readonly tile: Int32Array;
  readonly top: Int32Array;
  readonly side: Int32Array;
  /** Two colours a tile, for its left and right faces. */
  readonly turf: Int32Array;
  readonly pattern: Int32Array;
  readonly shadow: Int32Array;
  readonly centerY: Float64Array;
}

let scratch: { looks: Looks; strata: Int8Array } | undefined;

/** For tiles large enough to show their patterns, shadows and sides. */
export function nearPainter({ ground, lens, palette, background }: Scene): ColumnPainter {
  scratch ??= { looks: createLooks(2 * MAX_MAP_SIDE), strata: createStrata() };
  const { looks, strata } = scratch;
  const { ramps } = palette;
  const { halfHeight } = lens;
  const textures = texturesFor(lens.halfWidth * 2);
  const { shadows } = textures;
  const sheetsByTerrain: (Int8Array | undefined)[] = palette.patterns.map(() => undefined);
  const columnLength = textures.height + 1;
  const sheetLength = textures.width * columnLength;
  const texelsPerRow = textures.height / (2 * halfHeight);
  const topStep = Math.min(texelsPerRow * ONE, 2 ** 30) | 0;
  const strataPerRow = STRATA_ROWS / halfHeight;
  const sideStep = Math.min(strataPerRow * ONE, 2 ** 30) | 0;
  looks.tile.fill(NOTHING);

  const lighting = createLighting(ground, palette, 2);

  // A step of a pixel or two would look like a seam, so its shade fades in with its height.
  const turfColor = (top: number, face: number, drop: number): number =>
    ramps[top + (((face - 20) * Math.min(Math.max(drop * lens.lift - 0.8, 0) / 10, 0.5)) | 0)];

  const light = (tile: number, x: number, y: number): void => {
    const index = y * ground.width + x;
    const terrain = ground.terrain[index];
    const height = heightOf(ground, index);
    const leftRise = neighbourHeight(ground, x - 1, y, height) - height;
    const rightRise = neighbourHeight(ground, x, y - 1, height) - height;
    const pattern = palette.patterns[terrain];
    const depth = x + y;
    sheetsByTerrain[terrain] ??= patternSheets(textures, pattern);
    looks.tile[depth] = tile;
    const top = colorOfTop(lighting, x, y);
    looks.top[depth] = top;
    looks.turf[depth * 2] = turfColor(
      top,
      LEFT_FACE,
      height - neighbourHeight(ground, x, y + 1, ground.floor),
    );
    looks.turf[depth * 2 + 1] = turfColor(
      top,
      RIGHT_FACE,
      height - neighbourHeight(ground, x + 1, y, ground.floor),
    );
    looks.side[depth] = rampOf(terrain) + SIDE + (isVisible(ground, x, y) ? 0 : FOGGED);
    looks.pattern[depth] = (scatter(x, y) % VARIANTS) * sheetLength;
    looks.shadow[depth] = shadowSheet(leftRise, rightRise, pattern === 'waves') * sheetLength;
    looks.centerY[depth] = centerY(lens, x, y, height);
  };

  return (column, { tiles, tops }, count, pixels, start, rows) => {
    const across = diagonalAt(lens, column);
    for (let span = 0, bottom = rows; span < count; bottom = tops[span++]) {
      const tile = tiles[span];
      let row = tops[span];
      if (tile === NOTHING) {
        pixels.fill(background, start + row, start + bottom);
        continue;
      }
      const x = unpackX(tile);
      const y = unpackY(tile);
      const depth = x + y;
      if (looks.tile[depth] !== tile) light(tile, x, y);
      const offset = across - (x - y);
      const middle = looks.centerY[depth];
      const edge = middle + (1 - Math.abs(offset)) * halfHeight;
      const top = looks.top[depth];

      const texture = Math.min(((offset + 1) * textures.height) | 0, textures.width - 1);
      const sheets = sheetsByTerrain[ground.terrain[y * ground.width + x]] as Int8Array;
      const pattern = looks.pattern[depth] + texture * columnLength;
      const shadow = looks.shadow[depth] + texture * columnLength;
      let down = Math.max((row + 0.5 - middle + halfHeight) * texelsPerRow * ONE, 0) | 0;
      for (const end = Math.min(rowAt(edge), bottom) | 0; row < end; row++) {
        const texel = down >> FRACTION_BITS;
        pixels[start + row] = ramps[top + sheets[pattern + texel] + shadows[shadow + texel]];
        down = (down + topStep) | 0;
      }
      if (row >= bottom) continue;

      const face = offset < 0 ? LEFT_FACE : RIGHT_FACE;
      const crag = scatter(tile, ((offset + 1) * 5) | 0) & 7;
      const turf = looks.turf[depth * 2 + (offset < 0 ? 0 : 1)];
      const turfEnd = Math.min(rowAt(edge + (TURF + crag / 80) * halfHeight + 1), bottom) | 0;
      for (; row < turfEnd; row++) pixels[start + row] = turf;
      const side = looks.side[depth] + face + crag;
      down = ((row + 0.5 - edge) * strataPerRow * ONE) | 0;
      for (; row < bottom; row++) {
        pixels[start + row] = ramps[side + strata[(down >> FRACTION_BITS) & 255]];
        down = (down + sideStep) | 0;
      }
    }
  };
}

function createLooks(length: number): Looks {
  return {
    tile: new Int32Array(length),
    top: new Int32Array(length),
    side: new Int32Array(length),
    turf: new Int32Array(length * 2),
    pattern: new Int32Array(length),
    shadow: new Int32Array(length),
    centerY: new Float64Array(length),
  };
}

/** Bands of rock that darken downwards, and lighten again to repeat on a very tall cliff. */
function createStrata(): Int8Array {
  return Int8Array.from({ length: 256 }, (_, row) => {
    const band = scatter(Math.floor(row / 11), 0) % 10;
    return band - Math.min(row, 256 - row) / 6;
  });
}
