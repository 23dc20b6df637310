import { type IsoMap, isOnMap, type Tile } from '@x/iso-map';
import { UsageError } from '../command/errors';
import { refuse } from '../command/options';

/** Reads `X,Y` or `castle`. `name` is the argument's, for errors. */
export function parseTile(map: IsoMap, text: string, name: string): Tile {
  if (text === 'castle') {
    if (!map.castle) throw new UsageError(`${name} is the castle, but the map has none`);
    return map.castle;
  }
  const [, x, y] = (/^(\d+), *(\d+)$/.exec(text) ?? []).map(Number);
  if (x !== undefined && isOnMap(map, { x, y })) return { x, y };
  return refuse(name, `castle or a tile from 0,0 to ${map.width - 1},${map.height - 1}`, text);
}

export function formatTile({ x, y }: Tile): string {
  return `${x},${y}`;
}
