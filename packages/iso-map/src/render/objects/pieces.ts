import { castlesOf } from '../../map/castles';
import { CASTLE_SIDE, KEEP_SIDE } from '../../map/footprints';
import type { IsoMap, Tile, TileRect } from '../../map/model';
import { isOnMap } from '../../map/tiles';
import { isPlain } from './blocks';
import type { Materials, ThemeMaterials } from './materials';
import type { ModelName } from './models';

/** A model on its footprint. Walls are made of many, so that they follow the ground and the fog. */
export interface Piece extends TileRect {
  readonly model: ModelName;
  readonly materials: Materials;
}

/** The side of the walls round a castle that blocks nothing. */
const OPEN_CASTLE_SIDE = 11;

/** Calls `visit` with all that stands on the map. */
export function forEachPiece(
  map: IsoMap,
  materials: ThemeMaterials,
  withWalls: boolean,
  visit: (piece: Piece) => void,
): void {
  const visitFort = (center: Tile, size: number, colors: Materials): void => {
    const put = (model: ModelName, dx: number, dy: number, side = 1): void => {
      const [x, y] = [center.x + dx, center.y + dy];
      if (!isOnMap(map, { x, y })) return;
      const reach = side >> 1;
      visit({ x: x - reach, y: y - reach, width: side, height: side, model, materials: colors });
    };
    if (size < 3) put('tower', 0, 0);
    else put('keep', 0, 0, 3);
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

  // In a game, no wall is drawn where units can walk.
  const [castleSide, widest] = map.solidLandmarks
    ? [CASTLE_SIDE, KEEP_SIDE]
    : [OPEN_CASTLE_SIDE, Infinity];
  for (const castle of castlesOf(map)) visitFort(castle, castleSide, materials.castle);
  for (const fort of map.strongholds)
    visitFort(fort, Math.min(fort.size, widest), materials.stronghold);
  for (const building of map.buildings) {
    const { x, y, width, height } = building;
    const model = isPlain(building) ? 'block' : 'house';
    visit({ x, y, width, height, model, materials: materials.building(building) });
  }
  for (const { x, y } of map.chests) {
    visit({ x, y, width: 1, height: 1, model: 'chest', materials: materials.chest });
  }
}
