import { checkObject, readOptions } from '@x/core/internal';
import { expectMap } from '../map/arguments';
import { copyJson } from '../map/fields';
import type { IsoMap } from '../map/model';
import type { NewUnit } from '../units/model';
import { createUnits, type UnitsOptions } from '../units/roster/roster';
import { type Game, NOTHING_DERIVED } from './model';
import { refresh } from './refresh';
import { defaultGameRules, type GameRules, readRules } from './rules';

export interface CreateGameOptions<Data, Own extends NewUnit>
  extends Partial<GameRules>,
    UnitsOptions {
  /** In the game's own copy, the castles and the strongholds' keeps are solid. */
  readonly map: IsoMap;
  /**
   * The first units, whose ids count from 0.
   * @defaultValue none
   */
  readonly units?: Iterable<Own>;
  /**
   * The game's own JSON.
   * @defaultValue none
   */
  readonly data?: Data;
}

/**
 * A game at its first tick, with each side's fog, and a pathfinder for each way of moving that some
 * unit has.
 * @example
 * ```ts
 * import { createGame, generateMap } from '@x/iso-map';
 *
 * const game = createGame({
 *   map: generateMap({ seed: 7 }),
 *   moves: { flier: { flies: true } },
 *   units: [
 *     { x: 505, y: 500, speed: 4 },
 *     { x: 540, y: 520, speed: 6, side: 'enemy', moves: 'flier' },
 *   ],
 *   data: { gold: 100 },
 * });
 * ```
 */
export function createGame<Data = undefined, Own extends NewUnit = NewUnit>(
  options: CreateGameOptions<Data, Own>,
): Game<Data> {
  checkObject('options', options);
  const defaults = { map: undefined, units: [], numbers: {}, data: undefined, ...defaultGameRules };
  const { map, units, numbers, data, ...rules } = readOptions(options, defaults);
  expectMap(map);
  const game = refresh({
    map,
    units: createUnits(units, { numbers }),
    fogs: {},
    tick: 0,
    remainder: 0,
    rules: readRules(rules),
    data: copyJson('options', { data }).data as Data,
    memories: {},
    derived: NOTHING_DERIVED,
  });
  // What is built over a unit before the first tick is then known to be new.
  return { ...game, units: { ...game.units, seen: { map: game.map } } };
}
