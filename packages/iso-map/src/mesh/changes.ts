import { refuseArgument } from '@x/core/internal';
import { expectMap } from '../map/arguments';
import { forEachChangedStretch } from '../map/differences';
import { type IsoMap, MAX_MAP_SIDE, type TerrainType, type TileRect } from '../map/model';
import { clipRect, growRect, overlaps, rectOnMap } from '../map/rect';
import { heightRange, surfaceOf } from '../view/surface';
import { GROUND_REACH } from './ground-texture';

/** Changes are gathered in squares of this many tiles a side. */
const BLOCK = 32;

/**
 * Rectangles that hold every tile whose mesh, `groundTexture`, scenery or closed steps differ between
 * two maps of one size. It reads only the grids that the two do not share.
 *
 * @example
 * ```ts
 * import { changedGround, groundTexture, paintTerrain, Terrain } from '@x/iso-map';
 *
 * const paved = paintTerrain(map, [{ x: 5, y: 5 }], Terrain.Road);
 * for (const rect of changedGround(map, paved)) groundTexture(paved, { rect }); // upload these
 * ```
 */
export function changedGround(before: IsoMap, after: IsoMap): TileRect[] {
  expectMap(before);
  expectMap(after);
  const { width, height } = after;
  if (before.width !== width || before.height !== height) {
    const sizes = `${before.width} × ${before.height} like before, but is ${width} × ${height}`;
    throw new RangeError(`after must be ${sizes}`);
  }
  if (!isSameGround(before, after)) return [{ x: 0, y: 0, width, height }];

  const bounds = new Map<number, { left: number; right: number; top: number; bottom: number }>();
  function addStretch(start: number, end: number): void {
    for (let at = start; at < end; ) {
      const [x, y] = [at % width, Math.floor(at / width)];
      const length = Math.min(end - at, width - x, BLOCK - (x % BLOCK));
      const block = (y - (y % BLOCK)) * width + x - (x % BLOCK);
      const { left = x, right = x, top = y, bottom = y } = bounds.get(block) ?? {};
      bounds.set(block, {
        left: Math.min(left, x),
        right: Math.max(right, x + length),
        top: Math.min(top, y),
        bottom: Math.max(bottom, y + 1),
      });
      at += length;
    }
  }
  for (const grid of ['terrain', 'relief', 'blocked'] as const) {
    forEachChangedStretch(before[grid], after[grid], addStretch);
  }
  if (before.uplift !== after.uplift) {
    const levels = (map: IsoMap): Int8Array => map.uplift?.levels ?? new Int8Array(width * height);
    forEachChangedStretch(levels(before), levels(after), addStretch);
  }
  if (before.closedSteps !== after.closedSteps) {
    const steps = (map: IsoMap): Uint8Array => map.closedSteps ?? new Uint8Array(width * height);
    forEachChangedStretch(steps(before), steps(after), addStretch);
  }
  const rects = Array.from(bounds.values(), ({ left, right, top, bottom }) => {
    const changed = { x: left, y: top, width: right - left, height: bottom - top };
    return clipRect(after, growRect(changed, GROUND_REACH)) as TileRect;
  });
  // The cliffs at the near edges reach below the lowest ground anywhere.
  if (heightRange(surfaceOf(before)).floor !== heightRange(surfaceOf(after)).floor) {
    rects.push({ x: width - 1, y: 0, width: 1, height }, { x: 0, y: height - 1, width, height: 1 });
  }
  return rects;
}

/**
 * Whether two maps have one size, and terrains that look alike. It goes by value, as each map that
 * comes from a worker or a save has a table of its own.
 */
export function isSameGround(a: IsoMap, b: IsoMap): boolean {
  const looksAlike = ({ name, cost, height }: TerrainType, i: number): boolean => {
    const other = b.terrainTypes[i];
    return (
      name === other.name && height === other.height && (cost === null) === (other.cost === null)
    );
  };
  const isSameSize = a.width === b.width && a.height === b.height;
  return (
    isSameSize &&
    a.terrainTypes.length === b.terrainTypes.length &&
    a.terrainTypes.every(looksAlike)
  );
}

/**
 * Those of the chunks that hold a tile of some rectangle. Given `changedGround`, they are the ones
 * that an edit touched, and whose meshes must be made again.
 *
 * @example
 * ```ts
 * import { changedGround, chunksInView, chunksTouching, paintTerrain, Terrain } from '@x/iso-map';
 *
 * const flooded = paintTerrain(map, [{ x: 5, y: 5 }], Terrain.Water);
 * const stale = chunksTouching(chunksInView(map, camera), changedGround(map, flooded));
 * ```
 */
export function chunksTouching<Own extends TileRect>(
  chunks: readonly Own[],
  rects: readonly TileRect[],
): Own[] {
  checkRects('chunks', chunks);
  checkRects('rects', rects);
  return chunks.filter((chunk) => rects.some((rect) => overlaps(rect, chunk)));
}

function checkRects(name: string, rects: readonly TileRect[]): void {
  if (!Array.isArray(rects)) refuseArgument(name, 'an array of rectangles', rects);
  const largest = { width: MAX_MAP_SIDE, height: MAX_MAP_SIDE };
  for (const [i, rect] of rects.entries()) rectOnMap(largest, rect ?? null, `${name}[${i}]`);
}
