import { type Building, type IsoMap, selectRect, type Tile, type TileRect } from '@x/iso-map';
import { clipRect, EDGE_STEPS } from '@x/iso-map/internal';
import type { WallShape } from '../art/walls';

/** What a building is drawn as. All but a house join up with one another. */
export type Role = 'gate' | 'tower' | 'wall' | 'house';

export function roleOf({ kind, openTo }: Building): Role {
  if (openTo !== undefined || /gate/i.test(kind)) return 'gate';
  if (/tower/i.test(kind)) return 'tower';
  return /wall/i.test(kind) ? 'wall' : 'house';
}

export interface Joins {
  /** A bit for each of `EDGE_STEPS` that leads from the footprint to a wall, a gate or a tower. */
  readonly of: (footprint: TileRect) => number;
  readonly shapeAt: (tile: Tile) => WallShape;
}

export const ALONG_X = 0b0101;
export const ALONG_Y = 0b1010;
const ALL_ROUND = ALONG_X | ALONG_Y;
const BANNER_SPACING = 4;

/** The tiles of a footprint that are on the map. A site may hang over its edge. */
export function tilesUnder(map: IsoMap, footprint: TileRect): readonly Tile[] {
  const onMap = clipRect(map, footprint);
  return onMap ? selectRect(map, onMap) : [];
}

export function findJoins(map: IsoMap, buildings: readonly Building[]): Joins {
  // A spare column keeps the end of one row from the start of the next.
  const keyOf = (x: number, y: number): number => y * (map.width + 1) + x;
  const fortified = new Set<number>();
  for (const building of buildings) {
    if (roleOf(building) === 'house') continue;
    for (const { x, y } of tilesUnder(map, building)) fortified.add(keyOf(x, y));
  }
  const has = (x: number, y: number): boolean => fortified.has(keyOf(x, y));
  const at = (x: number, y: number): number =>
    EDGE_STEPS.reduce((bits, step, bit) => bits | (+has(x + step.x, y + step.y) << bit), 0);

  return {
    of(footprint) {
      const { x, y, width, height } = footprint;
      const outwards = (it: Tile): number =>
        +(it.x === x + width - 1) |
        (+(it.y === y + height - 1) << 1) |
        (+(it.x === x) << 2) |
        (+(it.y === y) << 3);
      return tilesUnder(map, footprint).reduce(
        (bits, it) => bits | (at(it.x, it.y) & outwards(it)),
        0,
      );
    },
    shapeAt({ x, y }) {
      const joins = at(x, y);
      const steps = EDGE_STEPS.filter((_, bit) => joins & (1 << bit));
      const isThick = steps.some((a) => steps.some((b) => a.x && b.y && has(x + a.x, y + b.y)));
      if (isThick) return { form: 'mass', joins };
      if (joins === ALONG_X || joins === ALONG_Y) {
        return { form: (x + y) % BANNER_SPACING ? 'run' : 'bannered', joins };
      }
      // A slanting line is a staircase of tiles, whose bends turn one way and then the other.
      const isStair =
        steps.length === 2 && steps.some((it) => at(x + it.x, y + it.y) === (joins ^ ALL_ROUND));
      return { form: isStair ? 'run' : 'bastion', joins };
    },
  };
}
