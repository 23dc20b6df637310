import { groundHeight, type IsoMap, type Tile } from '@x/iso-map';
import { CASTLE_SIDE, castlesOf, KEEP_SIDE, overlaps, squareAround } from '@x/iso-map/internal';
import { type Pose, standFigure } from '../sprites/figure';
import type { Thing } from '../sprites/things';
import { type Stage, standOn } from './stand';

/** Chests, castles and strongholds stop shrinking at these widths of a tile, to stay easy to find. */
export const LEAST_TILE_PIXELS = { chest: 10, landmark: 6 };

/** The castles, strongholds and chests. `owners` says whose each castle is. */
export function standLandmarks(stage: Stage, zoom: number, owners: readonly string[]): Thing[] {
  const { map, gallery, tileWidth } = stage;
  const enlarged = (least: number): Pose => ({ scale: Math.max(least / (tileWidth * zoom), 1) });
  function landmark(
    kind: 'castle' | 'stronghold',
    thing: Tile,
    whole: number,
    owner?: string,
  ): Thing[] {
    const side = sideLeftFree(map, thing, whole);
    if (side < 1) return [];
    const base = squareAround(thing, side);
    const figure = standOn(
      stage,
      base,
      gallery.landmark(kind, side, owner),
      enlarged(LEAST_TILE_PIXELS.landmark),
    );
    return [{ kind, thing, base, figure }];
  }
  return [
    ...castlesOf(map).flatMap((it, i) => landmark('castle', it, CASTLE_SIDE, owners[i])),
    ...map.strongholds.flatMap((it) =>
      landmark('stronghold', it, Math.min(it.size, KEEP_SIDE), it.side),
    ),
    ...map.chests.map((thing): Thing => {
      const base = { x: thing.x, y: thing.y };
      const pose = enlarged(LEAST_TILE_PIXELS.chest);
      const figure = standFigure(
        gallery.chest(),
        base,
        groundHeight(map, base),
        1,
        tileWidth,
        pose,
      );
      return { kind: 'chest', thing, base, figure };
    }),
  ];
}

/** Outside a game a building may stand on a landmark's square. The landmark then gives way to it. */
function sideLeftFree({ buildings }: IsoMap, center: Tile, whole: number): number {
  for (let side = whole; side > 0; side -= 2) {
    const square = squareAround(center, side);
    if (!buildings.some((it) => overlaps(it, square))) return side;
  }
  return 0;
}
