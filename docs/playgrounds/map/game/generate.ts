import {
  checkSite,
  generateWorld,
  heightAt,
  type IsoMap,
  type MapSize,
  placeBuilding,
  placeWall,
  scatterChests,
  scatterStrongholds,
  selectBrush,
  setCastle,
  type Tile,
  unitPosition,
} from '@x/iso-map';
import { level } from './brushes';
import { foundKingdom, type Kingdom, type Recipe } from './kingdom';
import { homeOf } from './orders';
import { BUILDINGS, CLIFF_HEIGHT } from './rules';

export const firstRecipe: Recipe = { seed: 'kingdom', land: 'continent', rivers: 6, roads: true };

// A new world's town, counted from the castle. Its wall is open at the back, so raids still tell.
const HOUSES = [
  ['guild', -7, 3],
  ['house', 5, -3],
  ['house', 5, 1],
  ['house', 1, -7],
  ['tower', 6, 6],
] as const;
const GATES = [
  { x: -1, y: 9, width: 3, height: 1 },
  { x: 9, y: -1, width: 1, height: 3 },
];
const WALL = [
  [-9, 2],
  [-9, 9],
  [9, 9],
  [9, -9],
  [2, -9],
] as const;
const CLIFF = { x: -13, y: -5, radius: 4 };

export function generateKingdom(recipe: Recipe, size: MapSize): Kingdom {
  // Typing 7 gives the map of `seed: 7`.
  const seed = /^\d{1,15}$/.test(recipe.seed) ? Number(recipe.seed) : recipe.seed;
  return foundKingdom(buildTown(generateWorld({ ...recipe, ...size, seed })), recipe);
}

function buildTown(land: IsoMap): IsoMap {
  const home = homeOf(land);
  const at = (x: number, y: number): Tile => ({ x: home.x + x, y: home.y + y });
  const crag = selectBrush(land, at(CLIFF.x, CLIFF.y), CLIFF.radius);
  let map = level(land, crag, heightAt(land, home) + CLIFF_HEIGHT);
  const gates = GATES.map((it) => ({ ...it, ...at(it.x, it.y), kind: 'gate', openTo: ['player'] }));
  const houses = HOUSES.map(([kind, x, y]) => {
    const { width, height } = BUILDINGS[kind];
    return { kind, ...at(x, y), width, height };
  });
  for (const it of [...gates, ...houses]) if (!checkSite(map, it)) map = placeBuilding(map, it);
  const corners = WALL.map(([x, y]) => at(x, y));
  return corners.slice(1).reduce((it, to, i) => placeWall(it, { from: corners[i], to }).map, map);
}

/** Makes a game of a bare map: a castle where an adventurer stands, and as much else as suits its size. */
export function settle({ map, units, tick }: Kingdom): Kingdom {
  if (!units.ids.length) throw new Error('It has no open ground.');
  const { x, y } = unitPosition(units, units.ids[0]);
  const side = Math.min(map.width, map.height);
  const home = setCastle(map, { x: Math.round(x), y: Math.round(y) });
  const seed = `${tick}`;
  const threatened = scatterStrongholds(home, {
    seed,
    count: side < 20 ? 0 : 2,
    size: 3,
    spacing: side / 4,
  });
  return foundKingdom(scatterChests(threatened, { seed, count: side >> 1 }));
}
