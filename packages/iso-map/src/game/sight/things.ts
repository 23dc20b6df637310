import { wordAt } from '../../fog/chunks';
import type { FogChunks } from '../../fog/model';
import { CASTLE_SIDE, KEEP_SIDE } from '../../map/footprints';
import type { IsoMap, Tile, TileRect } from '../../map/model';
import { clipRect, squareAround } from '../../map/rect';

/** The fields of a map that hold what stands on it. */
export const THING_FIELDS = ['buildings', 'chests', 'strongholds', 'castle', 'starts'] as const;
export type ThingField = (typeof THING_FIELDS)[number];

/** Something that stands on a map, which a side knows whole or not at all. */
export interface Thing extends Tile, Partial<TileRect> {
  readonly x: number;
  readonly y: number;
  readonly size?: number;
}

const NONE: readonly Thing[] = [];

export function thingsIn(map: IsoMap, field: ThingField): readonly Thing[] {
  if (field !== 'castle') return map[field] ?? NONE;
  return map.castle ? [map.castle] : NONE;
}

/** The map with other things in one of its fields. */
export function withThings(map: IsoMap, field: ThingField, things: readonly Thing[]): IsoMap {
  const isOptional = field === 'castle' || field === 'starts';
  if (!isOptional || things.length)
    return { ...map, [field]: field === 'castle' ? things[0] : things };
  const { [field]: _, ...rest } = map;
  return rest;
}

/** The tiles by which a thing is seen. All but a chest's are blocked. */
export function footprintOf(map: IsoMap, field: ThingField, thing: Thing): TileRect {
  if (field === 'buildings') return thing as TileRect;
  const side =
    field === 'chests'
      ? 1
      : field === 'strongholds'
        ? Math.min(thing.size as number, KEEP_SIDE)
        : CASTLE_SIDE;
  return clipRect(map, squareAround(thing, side)) as TileRect;
}

export function hasTile(layer: FogChunks, x: number, y: number): boolean {
  return ((wordAt(layer, x, y) >>> x) & 1) === 1;
}

export function hasAnyTile(layer: FogChunks, { x, y, width, height }: TileRect): boolean {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) if (hasTile(layer, column, row)) return true;
  }
  return false;
}

export function fillRect(
  grid: Uint8Array,
  mapWidth: number,
  { x, y, width, height }: TileRect,
  value: number,
): void {
  for (let row = y; row < y + height; row++)
    grid.fill(value, row * mapWidth + x, row * mapWidth + x + width);
}
