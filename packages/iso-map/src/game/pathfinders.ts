import type { IsoMap } from '../map/model';
import {
  createPathfinder,
  type Pathfinder,
  type PathfinderOptions,
  pathfinderForSide,
  preparePathfinder,
  updatePathfinder,
} from '../paths/internal';
import type { Profile } from '../units/model';
import { type GameRules, WALKER } from './rules';

/** The pathfinder of a way of moving, for all sides or for one that has gates of its own. */
export interface KeptPathfinder {
  /** The options and the kind of route, as JSON. */
  readonly key: string;
  readonly side: string | null;
  readonly pathfinder: Pathfinder;
  /** The map for which it was last brought up to date. */
  readonly map: IsoMap;
  /** The sides to which some gate of that map is open in particular. */
  readonly keyHolders: readonly string[];
}

/**
 * The pathfinders, with those that these profiles need made or brought up to date. One that nobody
 * needs is left as it is, for the day when somebody does, unless the rules no longer have it.
 */
export function keepPathfinders(
  old: readonly KeptPathfinder[],
  map: IsoMap,
  rules: GameRules,
  profiles: readonly Profile[],
): readonly KeptPathfinder[] {
  const keys = Object.values(rules.moves).map((options) => keyOf(options, rules));
  const kept = old.filter(({ key }) => keys.includes(key));
  function keep(key: string, side: string | null, make: () => Pathfinder): KeptPathfinder {
    const at = kept.findIndex((it) => it.key === key && it.side === side);
    const last = kept[at];
    if (last?.map === map) return last;
    const pathfinder = last ? updatePathfinder(last.pathfinder, map) : make();
    const keyHolders =
      last?.map.buildings === map.buildings ? last.keyHolders : findKeyHolders(map);
    kept[last ? at : kept.length] = { key, side, pathfinder, map, keyHolders };
    return kept[last ? at : kept.length - 1];
  }
  for (const { moves = WALKER, side } of profiles) {
    const options = rules.moves[moves];
    const key = keyOf(options, rules);
    const shared = keep(key, null, () => {
      const plain = createPathfinder(map, options);
      return rules.exact ? plain : preparePathfinder(plain, { exact: false });
    });
    if (hasOwnGates(shared, side))
      keep(key, side, () => pathfinderForSide(shared.pathfinder, map, side));
  }
  return kept;
}

/** That of a profile for which `keepPathfinders` has been called. */
export function pathfinderOf(
  kept: readonly KeptPathfinder[],
  rules: GameRules,
  { moves = WALKER, side }: Profile,
): Pathfinder {
  const key = keyOf(rules.moves[moves], rules);
  const find = (side: string | null) =>
    kept.find((it) => it.key === key && it.side === side) as KeptPathfinder;
  const shared = find(null);
  return (hasOwnGates(shared, side) ? find(side) : shared).pathfinder;
}

function hasOwnGates({ pathfinder, keyHolders }: KeptPathfinder, side: string): boolean {
  return !pathfinder.options.flies && keyHolders.includes(side);
}

function findKeyHolders({ buildings }: IsoMap): string[] {
  return [...new Set(buildings.flatMap(({ openTo = [] }) => (openTo === 'all' ? [] : openTo)))];
}

function keyOf(options: PathfinderOptions, { exact }: GameRules): string {
  return JSON.stringify([options, exact]);
}
