import { refuseArgument, showArgument } from '@x/core/internal';
import { expectMapSize } from './arguments';
import type { MapSize, Tile } from './model';

/** Whether the tile is a whole tile of the map. */
export function isOnMap(map: MapSize, tile: Tile | null | undefined): boolean {
  if (tile) {
    const { x, y } = tile;
    const isWhole = Number.isInteger(x) && Number.isInteger(y);
    if (isWhole && x >= 0 && y >= 0 && x < map?.width && y < map.height) return true;
  }
  // Only now, so that a tile on the map pays nothing for it.
  expectMapSize(map);
  return false;
}

/** The tile's index in the map's grids, or a `RangeError` that names the argument. */
export function tileIndex(map: MapSize, tile: Tile, name = 'tile'): number {
  if (isOnMap(map, tile)) return tile.y * map.width + tile.x;
  return refuseTile(map, tile, name);
}

/**
 * The tile under a position, such as a unit's, or a `RangeError` that names the
 * argument. Whole numbers are a tile's center.
 */
export function tileUnder(map: MapSize, position: Tile, name = 'tile'): Tile {
  if (typeof position?.x === 'number' && typeof position.y === 'number') {
    const x = Math.floor(position.x + 0.5);
    const y = Math.floor(position.y + 0.5);
    if (x >= 0 && y >= 0 && x < map?.width && y < map.height) return { x, y };
  }
  expectMapSize(map);
  return refuseTile(map, position, name);
}

/** The index of the tile under a position, checked as by `tileUnder`. */
export function indexUnder(map: MapSize, position: Tile, name = 'tile'): number {
  const { x, y } = tileUnder(map, position, name);
  return y * map.width + x;
}

function refuseTile(map: MapSize, tile: Tile, name: string): never {
  const expected = `a tile of the ${map.width} × ${map.height} map`;
  if (tile?.x === undefined) refuseArgument(name, `${expected}, as { x, y }`, tile);
  const found = `(${showArgument(tile.x)}, ${showArgument(tile.y)})`;
  throw new RangeError(`${name} must be ${expected}, but is ${found}`);
}

/** The tile at this index of the map's grids. */
export function tileAtIndex({ width }: MapSize, index: number): Tile {
  return { x: index % width, y: Math.floor(index / width) };
}

/** The items that are not on this tile: the same array if none is. */
export function withoutTile<Item extends Tile>(
  items: readonly Item[],
  { x, y }: Tile,
): readonly Item[] {
  const rest = items.filter((item) => item.x !== x || item.y !== y);
  return rest.length < items.length ? rest : items;
}
