import { castlesOf } from './castles';
import type { Building, IsoMap, TileRect } from './model';
import { clipRect, holdsTile, isSameRect, squareAround } from './rect';

/** The side of a castle. */
export const CASTLE_SIDE = 5;
/** The side of a stronghold's keep, unless the stronghold is smaller. */
export const KEEP_SIDE = 7;

/** The parts of a map that tell what its blocked tiles belong to. */
export type Built = Pick<
  IsoMap,
  | 'width'
  | 'height'
  | 'blocked'
  | 'buildings'
  | 'castle'
  | 'starts'
  | 'strongholds'
  | 'solidLandmarks'
>;

/** A footprint, with a name for messages. */
export type Footprint = Pick<Building, 'kind' | keyof TileRect>;

/** The castles' and the keeps' parts of the map, while those are solid. */
export function landmarkFootprints(map: Built): Footprint[] {
  if (!map.solidLandmarks) return [];
  const footprint = (kind: string, square: TileRect): Footprint => ({
    kind,
    ...(clipRect(map, square) as TileRect),
  });
  return [
    ...castlesOf(map).map((it) => footprint('castle', squareAround(it, CASTLE_SIDE))),
    ...map.strongholds.map((it) =>
      footprint('keep', squareAround(it, Math.min(it.size, KEEP_SIDE))),
    ),
  ];
}

/** Of the buildings, and then of the solid castles and keeps. */
export const footprintsOf = (map: Built): readonly Footprint[] =>
  map.solidLandmarks ? [...map.buildings, ...landmarkFootprints(map)] : map.buildings;

/** Whether the same rectangles are built on, whatever the buildings' other fields. */
export function haveSameFootprints(a: Built, b: Built): boolean {
  const fields = ['buildings', 'castle', 'starts', 'strongholds', 'solidLandmarks'] as const;
  if (fields.every((field) => a[field] === b[field])) return true;
  const [old, now] = [footprintsOf(a), footprintsOf(b)];
  return old.length === now.length && old.every((it, i) => isSameRect(it, now[i]));
}

/** The building, solid castle or keep over a whole tile of the map, which is not checked. */
export function footprintAt(map: Built, x: number, y: number): Footprint | null {
  if (!map.blocked[y * map.width + x]) return null;
  const tile = { x, y };
  const holds = (footprint: TileRect): boolean => holdsTile(footprint, tile);
  return map.buildings.find(holds) ?? landmarkFootprints(map).find(holds) ?? null;
}

/** Whether a building is a gate that this side may pass. `null` is no side in particular. */
export const isOpenTo = ({ openTo }: Pick<Building, 'openTo'>, side: string | null): boolean =>
  openTo === 'all' || (side !== null && Boolean(openTo?.includes(side)));
