import {
  generateWorld,
  type MapSize,
  scatterChests,
  scatterStrongholds,
  setCastle,
} from '@x/iso-map';
import { foundKingdom, type Kingdom, type Recipe } from './kingdom';
import { homeOf, peopleOf, tileUnder } from './orders';
import { build } from './works';

export const firstRecipe: Recipe = { seed: 'kingdom', land: 'continent', rivers: 6, roads: true };

/** What a new world's town begins with, and where from the castle. */
const FIRST_TOWN = [
  ['guild', -4, 8],
  ['house', 8, -2],
  ['house', 8, 2],
  ['house', 4, -8],
  ['tower', -8, -1],
] as const;

export function generateKingdom(recipe: Recipe, size: MapSize): Kingdom {
  // Typing 7 gives the map of `seed: 7`.
  const seed = /^\d{1,15}$/.test(recipe.seed) ? Number(recipe.seed) : recipe.seed;
  const bare = foundKingdom(generateWorld({ ...recipe, ...size, seed }), recipe);
  const { x, y } = homeOf(bare.map);
  const built = FIRST_TOWN.reduce(
    (town, [kind, dx, dy]) => build(town, kind, { x: x + dx, y: y + dy }),
    bare,
  );
  return { ...built, data: bare.data };
}

/** Makes a game of a bare map: a castle where an adventurer stands, and as much else as suits its size. */
export function settle({ map, units, tick }: Kingdom): Kingdom {
  const [first] = peopleOf(units);
  if (!first) throw new Error('It has no open ground.');
  const side = Math.min(map.width, map.height);
  const home = setCastle(map, tileUnder(first));
  const seed = `${tick}`;
  const threatened = scatterStrongholds(home, {
    seed,
    count: side < 20 ? 0 : 2,
    size: 3,
    spacing: side / 4,
  });
  return foundKingdom(scatterChests(threatened, { seed, count: side >> 1 }));
}
