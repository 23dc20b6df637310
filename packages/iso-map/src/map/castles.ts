import type { IsoMap, Tile } from './model';

/** The castle, and one for each other side that has a start. */
export function castlesOf({
  castle,
  starts = [],
}: Pick<IsoMap, 'castle' | 'starts'>): readonly Tile[] {
  if (!castle) return starts;
  return [castle, ...starts.filter(({ x, y }) => x !== castle.x || y !== castle.y)];
}
