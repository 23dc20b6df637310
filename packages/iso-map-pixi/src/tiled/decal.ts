import type { Point, Projection } from '@x/iso-map';
import type { ArtFrames, ArtQuad, TilePicture } from '@x/iso-map/tiled';
import type { Box } from '../gpu/box';
import type { Packed } from './atlas';
import { type Cutting, isSolidAt } from './pixels';

/** A picture with its place, ready to be drawn. */
export interface Decal extends ArtQuad {
  /** A frame is `null` if nothing of it shows. */
  readonly frames: readonly { readonly packed: Packed | null; readonly milliseconds: number }[];
  /** Round what shows of all its frames. */
  readonly box: Box;
}

export type Drawing = ArtQuad & { readonly frames: ArtFrames };

/** A tile whose file has another size than Tiled noted grows from its lower left corner. */
export function resize(tile: Drawing, found: TilePicture): Drawing {
  const { corner, frames } = tile;
  const noted = frames[0].picture;
  const scale = ({ x, y }: Point, by: number): Point => ({ x: x * by, y: y * by });
  const across = scale(tile.across, found.width / noted.width);
  const down = scale(tile.down, found.height / noted.height);
  const left = (...sides: Point[]): number => Math.min(sides[0].x + sides[1].x, 0);
  const bottom = (...sides: Point[]): number => Math.max(sides[0].y + sides[1].y, 0);
  const x = corner.x + left(tile.across, tile.down) - left(across, down);
  const y = corner.y + bottom(tile.across, tile.down) - bottom(across, down);
  return { corner: { x, y }, across, down, frames };
}

/** Places round a tile's center, in tile widths and heights: near its corners, and its edges. */
const PROBES = [
  [0.4, 0],
  [0, 0.4],
  [0.2, 0.2],
  [0.2, -0.2],
].flatMap(([x, y]) => [
  [x, y],
  [-x, -y],
]);

/** Whether a tile hides the whole of its diamond. */
export function covers(
  { corner, across, down }: ArtQuad,
  cutting: Cutting | null,
  { tileWidth, tileHeight }: Projection,
): boolean {
  return PROBES.every(([right, below]) => {
    const [x, y] = [right * tileWidth - corner.x, below * tileHeight - corner.y];
    const along = (side: Point): number => (x * side.x + y * side.y) / (side.x ** 2 + side.y ** 2);
    return cutting && isSolidAt(cutting, along(across), along(down));
  });
}

export function createDecal({ corner, across, down }: ArtQuad, frames: Decal['frames']): Decal {
  const at = (u: number, v: number): Point => ({
    x: corner.x + u * across.x + v * down.x,
    y: corner.y + u * across.y + v * down.y,
  });
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { packed } of frames) {
    if (!packed) continue;
    const { x, y, width, height } = packed.part;
    for (const point of [
      at(x, y),
      at(x + width, y),
      at(x, y + height),
      at(x + width, y + height),
    ]) {
      box.left = Math.min(box.left, point.x);
      box.top = Math.min(box.top, point.y);
      box.right = Math.max(box.right, point.x);
      box.bottom = Math.max(box.bottom, point.y);
    }
  }
  return { corner, across, down, frames, box };
}

/** As in Tiled, an animation stops at a frame that lasts no time. */
export function frameAt({ frames }: Decal, milliseconds: number): Packed | null {
  const period = frames.reduce((sum, frame) => sum + (frame.milliseconds || Infinity), 0);
  let left = milliseconds % period;
  for (const frame of frames) {
    left -= frame.milliseconds || Infinity;
    if (left < 0) return frame.packed;
  }
  return frames[0].packed;
}
