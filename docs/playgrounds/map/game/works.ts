import {
  type Building,
  checkSite,
  paintTerrain,
  placeBuilding,
  placeWall,
  removeBuilding,
  selectLine,
  setBlocked,
  structureAt,
  type Tile,
} from '@x/iso-map';
import { earn, type Kingdom } from './kingdom';
import { hire } from './orders';
import { BUILDINGS, type BuildingKind } from './rules';

/** A building of this kind, centered on the tile. */
export function planBuilding(kind: BuildingKind, { x, y }: Tile): Building {
  const { size } = BUILDINGS[kind];
  return { kind, x: x - (size >> 1), y: y - (size >> 1), width: size, height: size };
}

/** Why it may not be built, or `null`. */
export function objectionTo(
  { map, data: { gold } }: Kingdom,
  kind: BuildingKind,
  tile: Tile,
): string | null {
  const problem = checkSite(map, planBuilding(kind, tile));
  if (problem) return `A ${kind} here ${problem.message}.`;
  const { price } = BUILDINGS[kind];
  return price > gold ? `A ${kind} costs ${price} gold.` : null;
}

/** Builds wherever there is no objection. */
export function build(kingdom: Kingdom, kind: BuildingKind, tile: Tile): Kingdom {
  if (objectionTo(kingdom, kind, tile)) return kingdom;
  const map = placeBuilding(kingdom.map, planBuilding(kind, tile));
  const built = earn({ ...kingdom, map }, -BUILDINGS[kind].price);
  return kind === 'guild' ? hire(built, 1, tile) : built;
}

/** Lays a wall that can be paid for, and says why if there is none or it has a gap. */
export function buildWall(
  kingdom: Kingdom,
  from: Tile,
  to: Tile,
): [Kingdom, objection: string | null] {
  const { map, placed, refused } = placeWall(kingdom.map, { from, to });
  const price = placed.length * BUILDINGS.wall.price;
  if (price > kingdom.data.gold) return [kingdom, `That wall costs ${price} gold.`];
  const gap = refused.find(({ isGap }) => isGap);
  return [
    earn(withMap(kingdom, map), -price),
    gap ? `The wall has a gap, where it ${gap.problem.message}.` : null,
  ];
}

/** Removes a building, or whatever else blocks the tile, but for a castle or a keep. */
export function clear(kingdom: Kingdom, tile: Tile): Kingdom {
  const { map } = kingdom;
  return withMap(
    kingdom,
    structureAt(map, tile) ? removeBuilding(map, tile) : setBlocked(map, [tile], false),
  );
}

export interface Stroke {
  readonly from: Tile;
  readonly to: Tile;
  readonly radius: number;
}

/** A road keeps to the ground that it is laid on. Other terrain takes its own height. */
export function paint(kingdom: Kingdom, { from, to, radius }: Stroke, terrain: number): Kingdom {
  const { map } = kingdom;
  const keepHeight = map.terrainTypes[terrain].name === 'Road';
  return withMap(
    kingdom,
    paintTerrain(map, selectLine(map, from, to, radius), terrain, { keepHeight }),
  );
}

function withMap(kingdom: Kingdom, map: Kingdom['map']): Kingdom {
  return map === kingdom.map ? kingdom : { ...kingdom, map };
}
