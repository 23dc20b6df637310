import { checkNumber, checkObject, readOptions, refuseArgument } from '@x/core/internal';
import type { UnitEvent } from '../units/model';
import { MAX_SECONDS } from '../units/options';
import { isAtRest, takeStep } from '../units/take-step';
import { expectGame, type Game } from './model';
import { moversOf } from './movers';
import { refresh } from './refresh';

export interface AdvanceGameOptions<Data> {
  /** The time that has passed, up to an hour. */
  readonly seconds: number;
  /**
   * The game's own rules. It gets the game after each tick, with that tick's events, and returns the
   * game to go on with.
   * @defaultValue none
   */
  readonly onTick?: (game: Game<Data>, events: readonly UnitEvent[]) => Game<Data>;
}

export interface GameAdvance<Data> {
  readonly game: Game<Data>;
  /** Those of all the ticks, in the order in which they happened. */
  readonly events: readonly UnitEvent[];
}

/** A sum of frames' lengths that is this near a whole number of ticks is that number. */
const TICK_ROUNDING = 1e-6;

/**
 * Lets time pass in whole ticks, and carries what is left over to the next call. So the frame rate
 * changes nothing, and the same calls give the same bytes on every JavaScript engine.
 * @example
 * ```ts
 * import { advanceGame, createGame, generateMap, sendUnits } from '@x/iso-map';
 *
 * const start = createGame({ map: generateMap({ seed: 7 }), units: [{ x: 505, y: 500, speed: 4 }], data: { gold: 0 } });
 * const sent = { ...start, units: sendUnits(start.units, [{ unit: 0, nearest: 'chest' }]) };
 * const { game } = advanceGame(sent, {
 *   seconds: 60,
 *   onTick: (game, events) =>
 *     events.reduce((it, { gold = 0 }) => ({ ...it, data: { gold: it.data.gold + gold } }), game),
 * });
 * ```
 */
export function advanceGame<Data>(
  start: Game<Data>,
  options: AdvanceGameOptions<Data>,
): GameAdvance<Data> {
  expectGame(start);
  checkObject('options', options);
  const { seconds, onTick } = readOptions(options, { seconds: undefined, onTick: undefined });
  checkNumber('seconds', seconds, 0, MAX_SECONDS);
  if (onTick !== undefined && typeof onTick !== 'function')
    refuseArgument('onTick', 'a function', onTick);

  let game = refresh(start);
  const due = game.remainder + seconds * game.rules.ticksPerSecond;
  const ticks = Math.floor(due + TICK_ROUNDING);
  const events: UnitEvent[] = [];
  for (let tick = 0; tick < ticks; tick++) {
    const next = runTick(game);
    for (const event of next.events) events.push(event);
    const ruled = onTick ? onTick(next.game, next.events) : next.game;
    expectGame(ruled, "onTick's result");
    game = refresh(ruled);
  }
  const remainder = due - ticks < TICK_ROUNDING ? 0 : due - ticks;
  return { game: remainder === game.remainder ? game : { ...game, remainder }, events };
}

/** The remainder is 0 meanwhile, so that nothing in a tick can depend on the frames. */
function runTick<Data>(game: Game<Data>): GameAdvance<Data> {
  const { map, units, derived, rules } = game;
  const ticked = { ...game, tick: game.tick + 1, remainder: 0 };
  if (isAtRest(units, map, derived.movesText)) return { game: ticked, events: [] };
  const { events, ...moved } = takeStep(units, {
    map,
    movers: moversOf(game),
    rules: derived.movesText,
    seconds: 1 / rules.ticksPerSecond,
    searchBudget: rules.searchBudget,
    occluders: derived.occluders ?? undefined,
  });
  return { game: refresh({ ...ticked, ...moved }), events };
}
