import { FormatError } from '@x/core';
import type { IsoMap, TerrainType, Tile } from '../../../map/model';
import type { TiledSource } from '../source';
import { diamondAround, type Stagger, staggerOf, toDiamond } from '../stagger';
import { voidTerrain } from '../tiles/terrain-names';
import { createStack, type TileStack } from './stack';
import { BLOCKS, HAS_TERRAIN } from './stamps';

/** A flat map with nothing on it. It takes over the stack's arrays. */
export function stackToMap(stack: TileStack, source: TiledSource): { map: IsoMap; origin: Tile } {
  const { types, file } = source;
  fillEmptyCells(stack, source.emptyTerrain);
  const stagger = staggerOf(file);
  const { area, terrain, flags } = stagger ? unstagger(stack, stagger, types) : stack;
  const map = {
    width: area.width,
    height: area.height,
    terrain,
    relief: new Int8Array(flags.length),
    blocked: flags,
    terrainTypes: types,
    chests: [],
    strongholds: [],
    buildings: [],
  };
  return { map, origin: { x: area.x + 0, y: area.y + 0 } }; // never -0
}

/** Leaves `BLOCKS` alone in the flags, which makes them the map's `blocked`. */
function fillEmptyCells({ area, terrain, flags }: TileStack, empty: number | undefined): void {
  for (let i = 0; i < flags.length; i++) {
    if (!(flags[i] & HAS_TERRAIN)) {
      terrain[i] =
        empty ?? refuseEmptyCell(area.x + (i % area.width), area.y + Math.floor(i / area.width));
    }
    flags[i] &= BLOCKS;
  }
}

/** The corners that the diamond adds are no part of the map, so they can never be walked on. */
function unstagger(stack: TileStack, stagger: Stagger, types: readonly TerrainType[]): TileStack {
  const { area } = stack;
  const diamond = createStack(diamondAround(stagger, area));
  const outside = voidTerrain(types) ?? 0;
  diamond.terrain.fill(outside);
  if (types[outside].cost !== null) diamond.flags.fill(BLOCKS);
  for (let row = 0, from = 0; row < area.height; row++) {
    for (let column = 0; column < area.width; column++, from++) {
      const { x, y } = toDiamond(stagger, area.x + column, area.y + row);
      const to = (y - diamond.area.y) * diamond.area.width + (x - diamond.area.x);
      diamond.terrain[to] = stack.terrain[from];
      diamond.flags[to] = stack.flags[from];
    }
  }
  return diamond;
}

function refuseEmptyCell(x: number, y: number): never {
  const problem =
    'An empty cell is Water, but the terrain table has neither Water nor any impassable terrain. ' +
    'Paint the cell, or choose an emptyTerrain';
  throw new FormatError('empty-cell', problem, { path: `cell (${x}, ${y})` });
}
