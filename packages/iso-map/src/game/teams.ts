import { checkChoice } from '@x/core/internal';
import { castlesOf } from '../map/castles';
import { DEFAULT_SIDE, type IsoMap, STRONGHOLD_SIDE } from '../map/model';
import type { Profile } from '../units/model';
import { findStructureSources } from '../units/queries/sight';
import type { Derived, Game, Team } from './model';
import type { GameRules } from './rules';

interface Owners extends Pick<Game, 'map' | 'rules' | 'fogs'> {
  /** Those that some unit has. */
  readonly profiles: readonly Profile[];
}

/** Each side that has anything or has had a fog, with its allies. */
export function findTeams({ map, rules, profiles, fogs }: Owners, old: Derived): readonly Team[] {
  const met = [...Object.keys(fogs), ...profiles.map(({ side }) => side)];
  const hasSameStructures = old.from?.rules === rules && haveSameStructures(old.from.map, map);
  const hasSameSides = old.from?.fogs === fogs && met.every((side) => Object.hasOwn(fogs, side));
  if (hasSameStructures && hasSameSides) return old.teams;

  const castles = castlesOf(map);
  const owners = [
    ...rules.castles.slice(0, castles.length),
    ...map.strongholds.map(({ side = STRONGHOLD_SIDE }) => side),
    ...map.buildings.map(({ side = DEFAULT_SIDE }) => side),
  ];
  const sides = [...new Set([...met, ...owners, ...rules.allies.flat()])].sort();
  const alliesOf = (side: string): readonly string[] =>
    rules.allies.find((it) => it.includes(side))?.toSorted() ?? [side];
  return (sides.length ? sides : [DEFAULT_SIDE])
    .filter((side) => alliesOf(side)[0] === side)
    .map((first) => ({
      sides: alliesOf(first),
      structures: alliesOf(first).flatMap((side) => structuresOf(map, rules, side)),
    }));
}

function structuresOf(map: IsoMap, rules: GameRules, side: string): Team['structures'] {
  const castles = castlesOf(map).filter((_, i) => rules.castles[i] === side);
  return findStructureSources(map, side, castles, rules.defensiveKinds, rules.sightRules);
}

function haveSameStructures(a: IsoMap, b: IsoMap): boolean {
  return (
    a.buildings === b.buildings &&
    a.strongholds === b.strongholds &&
    a.castle === b.castle &&
    a.starts === b.starts
  );
}

/** The number of a side's team, or −1. */
export function teamOf(teams: readonly Team[], side: string): number {
  return teams.findIndex(({ sides }) => sides.includes(side));
}

/** Throws a `RangeError` that lists the sides, unless an up-to-date game has this one. */
export function expectSide({ fogs }: Game, side: string, name: string): void {
  checkChoice(name, side, Object.keys(fogs));
}
