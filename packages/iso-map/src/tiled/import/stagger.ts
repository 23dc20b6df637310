import { checkInteger, refuseArgument } from '@x/core/internal';
import type { Tile, TileRect } from '../../map/model';
import type { TiledMap } from '../document/model';

// A staggered map has the same diamonds as an isometric one, but numbers them in zigzag rows.
// Renumbering them along the diagonals keeps every cell's neighbours, and the picture on screen.

/** Every second row (axis `y`) or column (axis `x`) is moved along by half a tile. */
export interface Stagger {
  readonly axis: 'x' | 'y';
  /** Which rows or columns are moved. */
  readonly index: 'odd' | 'even';
}

/** How Tiled's cells lie on the imported map. */
export interface CellNumbering {
  /** Tiled's cell for the map's tile (0, 0). For a staggered map, use `tiledCellToTile`. */
  readonly origin: Tile;
  /** How the file was staggered, or `null`. */
  readonly stagger: Stagger | null;
}

export function staggerOf({ orientation, staggeraxis, staggerindex }: TiledMap): Stagger | null {
  if (orientation !== 'staggered') return null;
  return { axis: staggeraxis === 'x' ? 'x' : 'y', index: staggerindex === 'even' ? 'even' : 'odd' };
}

/** The cell's place on the diagonals, where Tiled's cell (0, 0) is at or beside (0, 0). */
export function toDiamond({ axis, index }: Stagger, column: number, row: number): Tile {
  const even = index === 'even' ? 1 : 0;
  // Where the cell is on screen, in half tiles.
  const across = axis === 'y' ? 2 * column + ((row & 1) ^ even) : column;
  const down = axis === 'x' ? 2 * row + ((column & 1) ^ even) : row;
  return { x: (down + across - even) / 2, y: (down - across + even) / 2 };
}

/** The cell that is so many tiles of the imported map from another. */
export function cellBeside(stagger: Stagger | null, cell: Tile, step: Tile): Tile {
  if (!stagger) return { x: cell.x + step.x, y: cell.y + step.y };
  const from = toDiamond(stagger, cell.x, cell.y);
  const [x, y] = [from.x + step.x, from.y + step.y];
  const [across, down] = [x - y + (stagger.index === 'even' ? 1 : 0), x + y];
  return stagger.axis === 'y' ? { x: across >> 1, y: down } : { x: across, y: down >> 1 };
}

/** The diamond that holds a rectangle of staggered cells. */
export function diamondAround(stagger: Stagger, { x, y, width, height }: TileRect): TileRect {
  const corners = [x, x + width - 1].flatMap((column) =>
    [y, y + height - 1].map((row) => toDiamond(stagger, column, row)),
  );
  const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
  const least = { x: Math.min(...xs), y: Math.min(...ys) };
  return { ...least, width: Math.max(...xs) - least.x + 1, height: Math.max(...ys) - least.y + 1 };
}

/**
 * The tile of an imported map for a cell as Tiled numbers it. It may be off the map.
 *
 * @example
 * ```ts
 * import { readFileSync } from 'node:fs';
 * import { importTiled, tiledCellToTile } from '@x/iso-map/tiled';
 *
 * const imported = importTiled(readFileSync('village.tmx'));
 * console.log(tiledCellToTile(imported, { x: 4, y: 9 }));
 * ```
 */
export function tiledCellToTile(imported: CellNumbering, cell: Tile): Tile {
  if (!imported?.origin) refuseArgument('imported', 'a result of importTiled', imported);
  checkInteger('cell.x', cell?.x);
  checkInteger('cell.y', cell.y);
  return cellToTile(imported, cell);
}

export function cellToTile({ origin, stagger }: CellNumbering, cell: Tile): Tile {
  const { x, y } = stagger ? toDiamond(stagger, cell.x, cell.y) : cell;
  return { x: x - origin.x, y: y - origin.y };
}
