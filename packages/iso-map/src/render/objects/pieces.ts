import type { IsoMap, Tile } from '../../map/model';
import { isOnMap } from '../../map/tiles';
import type { ModelName } from './models';

export type Owner = 'castle' | 'stronghold' | 'chest';

/** A model on a tile. Walls are made of many, so that they follow the ground and the fog. */
export interface Piece extends Tile {
  readonly model: ModelName;
  readonly owner: Owner;
}

const CASTLE_SIZE = 11;

/** The pieces that `isWanted` accepts, from back to front. */
export function listPieces(
  map: IsoMap,
  withWalls: boolean,
  isWanted: (tile: Tile) => boolean,
): Piece[] {
  const pieces: Piece[] = [];
  const add = (owner: Owner, model: ModelName, tile: Tile): void => {
    if (isOnMap(map, tile) && isWanted(tile)) pieces.push({ x: tile.x, y: tile.y, model, owner });
  };
  const addFort = (owner: Owner, center: Tile, size: number): void => {
    const put = (model: ModelName, dx: number, dy: number): void =>
      add(owner, model, { x: center.x + dx, y: center.y + dy });
    put(size < 3 ? 'tower' : 'keep', 0, 0);
    const half = Math.floor((size - 1) / 2);
    if (!withWalls || half < 2) return;
    for (const edge of [-half, half]) {
      for (let along = 1 - half; along < half; along++) {
        put(along === 0 && edge > 0 ? 'gate' : 'wallX', along, edge);
        put('wallY', edge, along);
      }
      put('tower', edge, -half);
      put('tower', edge, half);
    }
    if (half < 4) return;
    put('hall', 3, -3);
    put('hall', -3, 3);
  };

  if (map.castle) addFort('castle', map.castle, CASTLE_SIZE);
  for (const stronghold of map.strongholds) addFort('stronghold', stronghold, stronghold.size);
  for (const chest of map.chests) add('chest', 'chest', chest);
  return pieces.sort((a, b) => a.x + a.y - (b.x + b.y));
}
