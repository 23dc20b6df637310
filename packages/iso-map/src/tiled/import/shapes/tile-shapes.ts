import { MAX_MAP_SIDE, type Tile } from '../../../map/model';
import { type Budget, spend } from '../../document/budget';
import type { MapObject } from '../../document/object-model';
import { forEachCell } from '../layers/offsets';
import type { LaidLayer } from '../layers/stack';
import type { Stamp } from '../layers/stamps';
import { type CellNumbering, cellToTile } from '../stagger';
import type { FoundTile } from '../tiles/tilesets';
import { layShape, type Obstacles } from './cover';
import {
  boundsOf,
  type Pair,
  pixelsToScreen,
  plus,
  screenToTiles,
  type TiledGrid,
  turn,
} from './grid';
import { type ImagePlace, placeInCell } from './image';
import { outlineOf } from './outline';

// The shapes that Tiled's collision editor draws on a tile count where the tile's image puts them.

/** A shape gives up this share of its size, lest one that fills its image catch a neighbour's center. */
const SHRINK = 1e-4;

/** Lays the shapes of one image. `toTiles` says where that image is on the map. */
export function layImageShapes(
  to: Obstacles,
  image: FoundTile,
  shapes: readonly MapObject[],
  toTiles: ImagePlace,
  { tileWidth, tileHeight }: TiledGrid,
  budget: Budget,
): void {
  const [width, height] = [image.width || tileWidth, image.height || tileHeight];
  const { orientation = '', ...cell } = image.tileset.grid ?? { width, height };
  const grid = { orientation, tileWidth: cell.width, tileHeight: cell.height };
  // A tileset with an isometric grid measures shapes on a diamond at the foot of the image.
  const zero: Pair = orientation === 'isometric' ? [cell.width / 2, height - cell.height] : [0, 0];
  for (const shape of shapes) {
    const position = plus(zero, pixelsToScreen(grid, [shape.x, shape.y]));
    const outline = outlineOf(shape).map((point) => {
      const [x, y] = plus(position, turn(pixelsToScreen(grid, point), shape.rotation ?? 0));
      return toTiles([x / width, y / height]);
    });
    spend(budget, 'cells', outline.length);
    if (shape.polyline) layShape(to, outline, 'line', budget);
    else layShape(to, shrink(outline), 'filled', budget);
  }
}

function shrink(outline: readonly Pair[]): Pair[] {
  const [least, most] = boundsOf(outline);
  const pull = (value: number, axis: number): number =>
    value + ((least[axis] + most[axis]) / 2 - value) * SHRINK;
  return outline.map(([x, y]) => [pull(x, 0), pull(y, 1)]);
}

/** Lays the shapes of each tile of a layer. They are worked out once for all the cells that hold it. */
export function layLayerShapes(
  to: Obstacles,
  { chunks, step, stamps }: LaidLayer,
  numbering: CellNumbering,
  grid: TiledGrid,
  budget: Budget,
): void {
  const shaped = [...stamps.all].filter(([, { use }]) => use.meaning.shapes.length > 0);
  const patterns = new Map(shaped.map(([gid, stamp]) => [gid, patternOf(stamp, grid, budget)]));
  for (const chunk of patterns.size ? chunks : []) {
    forEachCell(chunk, (gid, column, row) => {
      const pattern = patterns.get(gid);
      if (!pattern) return;
      const cell = cellToTile(numbering, { x: column, y: row });
      for (const { at, count, closes } of pattern) {
        spend(budget, 'cells', count);
        const tile = { x: cell.x + step.x + at.x, y: cell.y + step.y + at.y };
        if (closes) to.close(tile, closes);
        else to.block(tile, count);
      }
    });
  }
}

/** Tiles that are blocked, or a step that is closed, as seen from the cell. */
interface Effect {
  readonly at: Tile;
  readonly count: number;
  readonly closes?: Tile;
}

function patternOf({ found, use }: Stamp, grid: TiledGrid, budget: Budget): Effect[] {
  const effects = new Map<string, Effect>();
  const add = (effect: Effect): void => {
    spend(budget, 'values', 1);
    effects.set(JSON.stringify(effect), effect);
  };
  const reach = MAX_MAP_SIDE;
  const recorder: Obstacles = {
    area: { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach },
    block: (at, count) => add({ at, count }),
    close: (at, closes) => add({ at, count: 1, closes }),
  };
  const place = placeInCell(grid, found);
  const own = { ...grid, zero: [0, 0] as const };
  const corner: Pair = [
    grid.orientation === 'orthogonal' ? 0 : -grid.tileWidth / 2,
    grid.tileHeight,
  ];
  const toTiles: ImagePlace = (point) => screenToTiles(own, plus(corner, place(point)));
  layImageShapes(recorder, found, use.meaning.shapes, toTiles, grid, budget);
  return [...effects.values()];
}
