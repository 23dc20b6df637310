import type { Tile, TileRect } from '../../../map/model';
import { growRect } from '../../../map/rect';
import type { FlatLayer } from '../../document/layers';
import type { TiledMap } from '../../document/model';
import { cellGridOf, type Pair, screenToTiles } from '../shapes/grid';
import { cellBeside, type Stagger } from '../stagger';

/** A rectangle of a tile layer, with the gid of each cell and its flags. */
export interface GidChunk extends TileRect {
  readonly gids: Uint32Array;
}

/**
 * All belongs where it is seen on the floor, which is the lowest tile layer. But among diamonds, tiles
 * that are only shifted upwards are a storey: they keep their cells, as do the objects that stand on them.
 */
export function createShifter(
  { orientation }: TiledMap,
  layers: readonly FlatLayer[],
): (layer: FlatLayer) => Pair {
  const tileLayers = layers.filter(({ type }) => type === 'tilelayer');
  const [floor = { offsetx: 0, offsety: 0, rise: 0 }] = tileLayers;
  const levelOf = ({ offsetx, offsety }: FlatLayer): string => `${offsetx} ${offsety}`;
  const storeys = new Map(tileLayers.map((layer) => [levelOf(layer), layer]));
  return (layer) => {
    const [x, y] = [layer.offsetx - floor.offsetx, layer.offsety - floor.offsety];
    const storey = layer.type === 'tilelayer' ? layer : storeys.get(levelOf(layer));
    if (!storey || orientation === 'orthogonal') return [x, y];
    const level = y - (storey.rise - floor.rise);
    return [x, x === 0 ? Math.max(level, 0) : level];
  };
}

/** The nearest move by whole tiles. Half a tile is a nudge, and no move. */
export function wholeTiles(file: TiledMap, shift: Pair): Tile {
  const grid = { ...cellGridOf(file, { x: 0, y: 0 }), zero: [0, 0] as const };
  const [x, y] = screenToTiles(grid, shift).map(
    (tiles) => Math.sign(tiles) * Math.ceil(Math.abs(tiles) - 0.5) || 0,
  );
  return { x, y };
}

/** A rectangle that holds the moved cells. Staggered rows that swap their parity need a margin. */
export function moveRect(rect: TileRect, step: Tile, stagger: Stagger | null): TileRect {
  if (!step.x && !step.y) return rect;
  const moved = { ...cellBeside(stagger, rect, step), width: rect.width, height: rect.height };
  return stagger ? growRect(moved, 1) : moved;
}

export function moveChunk(chunk: GidChunk, step: Tile, stagger: Stagger | null): GidChunk {
  if (!step.x && !step.y) return chunk;
  const to = moveRect(chunk, step, stagger);
  if (!stagger) return { ...to, gids: chunk.gids };
  const gids = new Uint32Array(to.width * to.height);
  forEachCell(chunk, (gid, column, row) => {
    const { x, y } = cellBeside(stagger, { x: column, y: row }, step);
    gids[(y - to.y) * to.width + x - to.x] = gid;
  });
  return { ...to, gids };
}

/** Passes over the empty ones. */
export function forEachCell(
  { x, y, width, gids }: GidChunk,
  visit: (gid: number, x: number, y: number) => void,
): void {
  for (let i = 0; i < gids.length; i++) {
    if (gids[i]) visit(gids[i], x + (i % width), y + Math.floor(i / width));
  }
}
