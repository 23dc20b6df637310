import {
  advanceGame,
  createGame,
  createMap,
  describeUnit,
  selectRect,
  sendUnits,
  setBlocked,
} from '@x/iso-map';

export const meadow = createMap({ width: 60, height: 40 });
export const at = (x, y) => ({ x, y });
export const times = (length, make) => Array.from({ length }, (_, i) => make(i));

/** `count` units in rows of `width` from a corner. */
export const block = (count, { x, y, width = 5, ...fields }) =>
  times(count, (i) => ({ x: x + (i % width), y: y + Math.floor(i / width), ...fields }));

/** Speeds are 3 by default. */
export const start = (units, options) =>
  createGame({ map: meadow, units: units.map((it) => ({ speed: 3, ...it })), ...options });

export const order = (game, ids, goal) => ({
  ...game,
  units: sendUnits(
    game.units,
    [...ids].map((unit) => ({ unit, ...goal })),
  ),
});

/** `watch` sees the game after each tick. */
export function run(from, seconds, watch = () => {}) {
  const onTick = (game) => {
    watch(game);
    return game;
  };
  return advanceGame(from, { seconds, onTick });
}

export const unit = (game, id) => describeUnit(game.units, id);
export const roster = (game) => [...game.units.ids].map((id) => unit(game, id));
export const count = (events, type) => events.filter((it) => it.type === type).length;
export const all = (game) => game.units.ids;
export const wall = (map, rect, isBlocked = true) =>
  setBlocked(map, selectRect(map, rect), isBlocked);
