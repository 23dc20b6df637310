import { brightnessAt, type Fog, type MapSize, type Tile, type TileRect } from '@x/iso-map';
import { middleOf } from '@x/iso-map/internal';

/** A position, or a footprint. */
export type Base = Tile | TileRect;

const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

/** The nearest position on the map, as a footprint may hang over its edge. */
export function onMap({ width, height }: MapSize, { x, y }: Tile): Tile {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

export function nearestTile(size: MapSize, { x, y }: Tile): Tile {
  return onMap(size, { x: Math.round(x), y: Math.round(y) });
}

/** A footprint is seen if its middle or a corner is. */
export function brightestOf(fog: Fog, base: Base): number {
  const at = (x: number, y: number): number => brightnessAt(fog, nearestTile(fog, { x, y }));
  if (!('width' in base)) return at(base.x, base.y);
  const { x, y, width, height } = base;
  const [middle, right, bottom] = [middleOf(base), x + width - 1, y + height - 1];
  return Math.max(at(middle.x, middle.y), at(x, y), at(right, y), at(x, bottom), at(right, bottom));
}
