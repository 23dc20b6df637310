import { checkInteger, checkList, readOptions } from '@x/core/internal';
import type { IsoMap, TileRect } from '../map/model';
import { clipRect, growRect, rectOnMap } from '../map/rect';
import { sunlight } from '../view/sun';
import { centerHeight, surfaceOf } from '../view/surface';

export interface GroundTextureOptions {
  /**
   * The tiles to give.
   * @defaultValue The whole map.
   */
  readonly rect?: TileRect;
  /**
   * The terrains that have shores.
   * @defaultValue The impassable ones.
   */
  readonly water?: Iterable<number>;
}

/** A tile's texel depends on no tile that is further away than this. */
export const GROUND_REACH = 5;

const BYTE = 255;

/**
 * What a shader needs to blend and light the ground: four bytes a tile, row by row.
 *
 * | Byte | Holds |
 * |---|---|
 * | 0 | The terrain |
 * | 1 | The sun on its slope: 128 on level ground and on water, less in shade |
 * | 2 | How far water is from land, as 51 a tile up to 255; 0 on land |
 * | 3 | How many of the eight neighbours have another terrain |
 *
 * @example
 * ```ts
 * import { groundTexture } from '@x/iso-map';
 *
 * const rgba = groundTexture(map, { rect: { x: 0, y: 0, width: 64, height: 64 } });
 * ```
 */
export function groundTexture(map: IsoMap, options?: GroundTextureOptions): Uint8Array {
  const surface = surfaceOf(map);
  const given = readOptions(options, { rect: undefined, water: undefined });
  const rect = rectOnMap(map, given.rect, 'rect');
  const isWater = markWater(map, given.water);
  const around = clipRect(map, growRect(rect, GROUND_REACH)) as TileRect;
  const depths = distancesFromLand(map, around, isWater);
  const { width, height, terrain } = map;
  const texels = new Uint8Array(4 * rect.width * rect.height);
  for (let y = rect.y, at = 0; y < rect.y + rect.height; y++) {
    // At the map's edge a tile stands in for its missing neighbour.
    const [up, down] = [y > 0 ? -width : 0, y < height - 1 ? width : 0];
    for (let x = rect.x; x < rect.x + rect.width; x++, at += 4) {
      const index = y * width + x;
      const own = terrain[index];
      const left = x > 0 ? index - 1 : index;
      const right = x < width - 1 ? index + 1 : index;
      const slopeX = (centerHeight(surface, right) - centerHeight(surface, left)) / 2;
      const slopeY = (centerHeight(surface, index + down) - centerHeight(surface, index + up)) / 2;
      texels[at] = own;
      texels[at + 1] = isWater[own] ? 128 : 128.5 + 127 * sunlight(slopeX, slopeY);
      texels[at + 2] = depths[(y - around.y) * around.width + x - around.x];
      texels[at + 3] =
        countOthers(terrain, own, left, up, down) +
        countOthers(terrain, own, index, up, down) +
        countOthers(terrain, own, right, up, down);
    }
  }
  return texels;
}

function countOthers(grid: Uint8Array, own: number, at: number, up: number, down: number): number {
  return +(grid[at + up] !== own) + +(grid[at] !== own) + +(grid[at + down] !== own);
}

function markWater({ terrainTypes }: IsoMap, water?: Iterable<number>): Uint8Array {
  if (water === undefined) return Uint8Array.from(terrainTypes, ({ cost }) => +(cost === null));
  checkList('water', water, 'terrains');
  const isWater = new Uint8Array(terrainTypes.length);
  for (const terrain of water) {
    checkInteger('each of water', terrain, 0, terrainTypes.length - 1);
    isWater[terrain] = 1;
  }
  return isWater;
}

/** Two sweeps, down the rectangle and back up, each taking distances from the tiles just passed. */
function distancesFromLand(map: IsoMap, rect: TileRect, isWater: Uint8Array): Uint8Array {
  const { width, height } = rect;
  const distances = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const start = (rect.y + y) * map.width + rect.x;
    for (let x = 0; x < width; x++)
      distances[y * width + x] = BYTE * isWater[map.terrain[start + x]];
  }
  const read = (x: number, y: number): number =>
    x >= 0 && x < width && y >= 0 && y < height ? distances[y * width + x] : BYTE;
  // The chamfer distance (Borgefors, 1986) counts a straight step and a diagonal as about 1 and √2.
  const straightStep = BYTE / GROUND_REACH;
  const diagonalStep = Math.round(straightStep * Math.SQRT2);
  for (const way of [1, -1]) {
    for (let y = way > 0 ? 0 : height - 1; y >= 0 && y < height; y += way) {
      for (let x = way > 0 ? 0 : width - 1; x >= 0 && x < width; x += way) {
        const at = y * width + x;
        if (distances[at] === 0) continue;
        const straight = Math.min(read(x - way, y), read(x, y - way)) + straightStep;
        const diagonal = Math.min(read(x - 1, y - way), read(x + 1, y - way)) + diagonalStep;
        distances[at] = Math.min(distances[at], straight, diagonal);
      }
    }
  }
  return distances;
}
