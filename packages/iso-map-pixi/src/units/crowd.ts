import { type Camera, type Game, type UnitPoses, unitPoses } from '@x/iso-map';
import { RADIX_COUNTS, radixSort } from '@x/iso-map/internal';
import { viewportEdges } from '../sprites/figure';
import type { Footing } from '../works/footing';
import { FLIER_LEAD } from './unit-shader';
import type { Outfit } from './wardrobe';

/** The units that a side sees within the viewport. All but `order` is by place in `poses`. */
export interface Crowd {
  readonly poses: UnitPoses;
  /** Those in view, from back to front. */
  readonly order: Int32Array;
  readonly outfits: readonly Outfit[];
  /** The height of the ground under each. */
  readonly heights: Float32Array;
  /** Its feet in the viewport, which for a flier are in the air. */
  readonly screenX: Float32Array;
  readonly screenY: Float32Array;
  /** The pixels across half a tile. */
  readonly unitPixels: number;
  /** How much larger than life they are drawn. */
  readonly enlargement: number;
}

export interface Watched {
  readonly game: Game;
  readonly side: string | undefined;
  /** On the map as that side knows it. */
  readonly footing: Footing;
  readonly camera: Camera;
}

/** Units stop shrinking at this width of a tile, to stay easy to find. */
const LEAST_TILE_PIXELS = 26;
const STEPS_A_TILE = 1024;

export function gatherCrowd(
  { game, side, footing, camera }: Watched,
  outfitOf: (slot: number) => Outfit,
): Crowd {
  const poses = unitPoses(game, { seenBy: side });
  const { x, y, slots } = poses;
  const total = slots.length;
  const { left, top, width, height, perPixel, perDepth, perHeight } = viewportEdges(camera);
  const enlargement = Math.max((LEAST_TILE_PIXELS * perPixel) / 2, 1);
  const outfits = new Array<Outfit>(total);
  const [heights, screenX, screenY] = [0, 1, 2].map(() => new Float32Array(total));
  const [inView, ...orders] = [0, 1, 2].map(() => new Int32Array(total));
  const keys = new Uint32Array(total);
  let count = 0;
  for (let i = 0; i < total; i++) {
    const outfit = outfitOf(slots[i]);
    const reach = (outfit.look.reach * outfit.scale + outfit.radius) * enlargement;
    const across = x[i] - y[i] - left;
    if (across < -reach || across > width + reach) continue;
    const ground = footing(x[i], y[i]);
    const down = (x[i] + y[i] + 1) * perDepth - ground * perHeight - top;
    if (down < -reach || down > height + reach + outfit.altitude) continue;
    outfits[i] = outfit;
    heights[i] = ground;
    screenX[i] = across / perPixel;
    screenY[i] = (down - outfit.altitude) / perPixel;
    keys[count] = (x[i] + y[i] + 1 + (outfit.altitude ? FLIER_LEAD : 0)) * STEPS_A_TILE;
    inView[count++] = i;
  }
  const order = radixSort(keys, count, orders, new Int32Array(RADIX_COUNTS)).subarray(0, count);
  for (let i = 0; i < count; i++) order[i] = inView[order[i]];
  return {
    poses,
    order,
    outfits,
    heights,
    screenX,
    screenY,
    unitPixels: 1 / perPixel,
    enlargement,
  };
}
