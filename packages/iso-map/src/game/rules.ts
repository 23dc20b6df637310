import {
  checkBoolean,
  checkList,
  checkNumber,
  checkObject,
  checkString,
  readOptions,
  showArgument,
} from '@x/core/internal';
import { defaultCollectOptions } from '../chests/collect';
import { defaultOccluderOptions, type OccluderOptions } from '../fog/occlusion/occluders';
import { defaultSightRules, type SightRules } from '../fog/sight';
import { DEFAULT_SIDE } from '../map/model';
import { type PathfinderOptions, readPathfinderOptions } from '../paths/internal';
import { checkStepRules, defaultAdvanceOptions } from '../units/options';
import { DEFENSIVE_KINDS } from '../units/queries/sight';

/** What `createGame` takes beside the map and the units. To change one in play, spread `game.rules`. */
export interface GameRules {
  /**
   * The ways of moving, by the names that units give as `moves`. `walker` is for those who give none.
   * @defaultValue only `walker`, with the map's costs
   */
  readonly moves: Readonly<Record<string, PathfinderOptions>>;
  /**
   * What stops sight.
   * @defaultValue `null`, for nothing
   */
  readonly sight: OccluderOptions | null;
  /**
   * Lists of sides that share their sight and are not hostile, such as `[['red', 'blue']]`.
   * @defaultValue none
   */
  readonly allies: readonly (readonly string[])[];
  /**
   * Whose the map's castle is or, on a map for several sides, each of its `starts`.
   * @defaultValue `['player']`
   */
  readonly castles: readonly string[];
  /**
   * From 1 to 1000.
   * @defaultValue 20
   */
  readonly ticksPerSecond: number;
  /**
   * Whether long routes must be the very cheapest, which takes many times as long to search.
   * @defaultValue false
   */
  readonly exact: boolean;
  /**
   * The work after which a tick starts no more searches, in tiles looked at. It may be `Infinity`.
   * @defaultValue 100000
   */
  readonly searchBudget: number;
  /**
   * Whether all have Treasure Sense, or the sides that have it.
   * @defaultValue false
   */
  readonly treasureSense: boolean | readonly string[];
  /**
   * What Treasure Sense adds, as a share of each chest's gold, rounded down.
   * @defaultValue 0.5
   */
  readonly treasureBonus: number;
  /**
   * How far each kind of thing sees.
   * @defaultValue `defaultSightRules`
   */
  readonly sightRules: Partial<SightRules>;
  /**
   * The kinds of building that see as far as a tower.
   * @defaultValue `['tower', 'arrowTower', 'defensiveBuilding']`
   */
  readonly defensiveKinds: readonly string[];
}

export const WALKER = 'walker';

export const defaultGameRules: GameRules = {
  moves: {},
  sight: null,
  allies: [],
  castles: [DEFAULT_SIDE],
  ticksPerSecond: 20,
  exact: false,
  searchBudget: defaultAdvanceOptions.searchBudget,
  treasureSense: defaultCollectOptions.treasureSense,
  treasureBonus: defaultCollectOptions.treasureBonus,
  sightRules: defaultSightRules,
  defensiveKinds: DEFENSIVE_KINDS,
};

/** A checked copy of the rules, with every default filled in and every field in a fixed order. */
export function readRules(given: Partial<GameRules>): GameRules {
  const rules = readOptions(given, defaultGameRules, 'rules');
  checkNumber('ticksPerSecond', rules.ticksPerSecond, 1, 1000);
  checkBoolean('exact', rules.exact);
  checkStepRules(rules);
  const { treasureSense, sight } = rules;
  const sightRules = readOptions(rules.sightRules, defaultSightRules, 'sightRules');
  for (const [kind, radius] of Object.entries(sightRules))
    checkNumber(`sightRules.${kind}`, radius, 0);
  return {
    ...rules,
    moves: readMoves(rules.moves),
    sight: sight === null ? null : readSight(sight),
    allies: readAllies(rules.allies),
    castles: readNames('castles', rules.castles),
    treasureSense: typeof treasureSense === 'boolean' ? treasureSense : [...treasureSense],
    sightRules,
    defensiveKinds: readNames('defensiveKinds', rules.defensiveKinds),
  };
}

function readMoves(moves: GameRules['moves']): GameRules['moves'] {
  checkObject('moves', moves);
  const entries = Object.entries({ [WALKER]: {}, ...moves }).map(([name, given]) => {
    checkObject(`moves.${name}`, given);
    const options = readPathfinderOptions(given);
    if (options.side !== null)
      throw new TypeError(`moves.${name} takes no side: each unit passes its own side's gates`);
    return [name, options];
  });
  return Object.fromEntries(entries);
}

function readSight(sight: OccluderOptions): OccluderOptions {
  const options = readOptions(sight, defaultOccluderOptions, 'sight');
  checkList('sight.terrain', options.terrain, 'terrains');
  return { ...options, terrain: [...options.terrain] };
}

function readAllies(allies: GameRules['allies']): GameRules['allies'] {
  checkList('allies', allies, "lists of sides, such as [['red', 'blue']]");
  const lists = Array.from(allies, (sides, i) => readNames(`allies[${i}]`, sides));
  const twice = lists.flat().find((side, i, all) => all.indexOf(side) < i);
  if (twice !== undefined)
    throw new RangeError(`allies must name each side once, but has ${showArgument(twice)} twice`);
  return lists;
}

function readNames(name: string, names: readonly string[]): string[] {
  checkList(name, names, 'names');
  for (const it of names) checkString(`each of ${name}`, it);
  return [...names];
}
