import { checkInteger, checkNumber, checkObject, readOptions } from '@x/core/internal';
import { makeLandmarksSolid } from '../edits/landmarks';
import { createOccluders, type Occluders, updateOccluders } from '../fog/occlusion/occluders';
import { expectMap } from '../map/arguments';
import type { IsoMap } from '../map/model';
import { isSameJson } from '../patch/revision';
import { expectUnits } from '../units/arguments';
import { findProfileUsers } from '../units/roster/traits';
import type { Derived, Game, Sources } from './model';
import { checkProfiles } from './movers';
import { keepPathfinders } from './pathfinders';
import { type GameRules, readRules } from './rules';
import { gameScratch } from './scratch';
import { updateFogs } from './sight/fogs';
import { updateMemories } from './sight/memory';
import { findTeams } from './teams';

/**
 * The game with all that follows from its map, units and rules up to date: the same game if that is
 * so already. Several queries on one edited game, and the tick after them, share the work.
 */
export function refresh<Data>(game: Game<Data>): Game<Data> {
  checkFields(game);
  if (game.derived.from && isMadeFrom(game, game.derived.from)) return game;
  const memory = gameScratch();
  const last = memory.refreshed?.old === game.derived ? memory.refreshed : undefined;
  const derived =
    last && isMadeFrom(game, last.given)
      ? last.derived
      : derive(game, last?.derived ?? game.derived);
  memory.refreshed = { old: game.derived, given: sourcesOf(game), derived };
  const { map, fogs, rules, memories } = derived.from as Sources;
  return { ...game, map, fogs, rules, memories, derived };
}

function derive(game: Game, old: Derived): Derived {
  const { units } = game;
  const map = makeLandmarksSolid(game.map);
  const rules = game.rules === old.from?.rules ? game.rules : readRules(game.rules);
  const users = findProfileUsers(units);
  checkProfiles(units, users, rules);
  const profiles = units.profiles.filter((_, id) => users[id] >= 0);

  const teams = findTeams({ map, rules, profiles, fogs: game.fogs }, old);
  const pathfinders = keepPathfinders(old.pathfinders, map, rules, profiles);
  const occluders = keepOccluders(old, map, rules);
  const fogs = updateFogs({ ...game, map, rules }, teams, occluders);
  const memories = updateMemories(game.memories, map, fogs);
  const movesText = rules === old.from?.rules ? old.movesText : JSON.stringify(rules.moves);
  return {
    from: sourcesOf({ ...game, map, rules, fogs, memories }),
    teams,
    occluders,
    pathfinders,
    movesText,
  };
}

function keepOccluders(
  { from, occluders }: Derived,
  map: IsoMap,
  { sight }: GameRules,
): Occluders | null {
  if (!sight) return null;
  return occluders && isSameJson(sight, from?.rules.sight)
    ? updateOccluders(occluders, map)
    : createOccluders(map, sight);
}

function sourcesOf({ map, fogs, rules, memories, units }: Game): Sources {
  const { x, y, profileIds } = units;
  return { map, fogs, rules, memories, x, y, profileIds };
}

function isMadeFrom({ map, fogs, rules, memories, units }: Game, from: Sources): boolean {
  const hasSameUnits =
    units.x === from.x && units.y === from.y && units.profileIds === from.profileIds;
  return (
    hasSameUnits &&
    map === from.map &&
    fogs === from.fogs &&
    rules === from.rules &&
    memories === from.memories
  );
}

/** A field that is spread in by mistake, such as `gold` beside `data`, would be lost in a save. */
export function checkFields(game: Game): void {
  const none = undefined;
  const fields = {
    map: none,
    units: none,
    fogs: none,
    tick: none,
    remainder: none,
    rules: none,
    data: none,
  };
  readOptions(game, { ...fields, memories: none, derived: none }, 'game');
  expectMap(game.map, 'game.map');
  expectUnits(game.units, 'game.units');
  checkObject('game.fogs', game.fogs);
  checkInteger('game.tick', game.tick, 0);
  checkNumber('game.remainder', game.remainder, 0, 1);
}
