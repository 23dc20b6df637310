import { createMap, isPassable, paintTerrain, selectRect, sendUnits } from '@x/iso-map';
import { expect } from 'vitest';
import { tileUnder } from './play';

// A small meadow, and the moves that the tests of units make on it.

export const field = createMap({ width: 40, height: 30 });
export const at = (x, y) => ({ x, y });
export const paint = (game, tiles, terrain) => ({
  ...game,
  map: paintTerrain(game.map, tiles, terrain),
});
export const order = (game, ...orders) => ({ ...game, units: sendUnits(game.units, orders) });
export const river = selectRect(field, { x: 20, y: 0, width: 2, height: 30 });
export const keepsDry = (_, { map, units }) => {
  for (const id of units.ids) expect(isPassable(map, tileUnder(units, id))).toBe(true);
};
