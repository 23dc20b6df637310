import { checkChoice, checkNumber } from '@x/core/internal';
import type { Profile, Units } from '../units/model';
import { collectingBy } from '../units/options';
import { findProfileUsers } from '../units/roster/traits';
import type { Mover } from '../units/step';
import type { Game } from './model';
import { pathfinderOf } from './pathfinders';
import { type GameRules, WALKER } from './rules';
import { teamOf } from './teams';

const MIN_RADIUS = 0.1;
const MAX_RADIUS = 8;
/** By default a body stops this short of the edge of the tiles that the unit covers. */
const BODY_MARGIN = 0.2;

/** Refuses the traits that mean something only in a game, and names a unit that has them. */
export function checkProfiles({ ids, profiles }: Units, users: Int32Array, rules: GameRules): void {
  for (const [id, { moves, radius }] of profiles.entries()) {
    if (users[id] < 0) continue;
    const name = `unit ${ids[users[id]]}'s`;
    if (moves !== undefined) checkChoice(`${name} moves`, moves, Object.keys(rules.moves));
    if (radius !== undefined && radius !== 0)
      checkNumber(`${name} radius`, radius, MIN_RADIUS, MAX_RADIUS);
  }
}

/** For the rules of an up-to-date game. */
export function bodyOf(profile: Profile, rules: GameRules): Pick<Mover, 'radius' | 'flies'> {
  const { unitSize = 1, flies = false } = rules.moves[profile.moves ?? WALKER];
  return { radius: profile.radius ?? unitSize / 2 - BODY_MARGIN, flies };
}

/** By profile, how the units of an up-to-date game move. */
export function moversOf({ units, rules, fogs, derived }: Game): Mover[] {
  const users = findProfileUsers(units);
  const movers: Mover[] = [];
  for (const [id, profile] of units.profiles.entries()) {
    if (users[id] < 0) continue;
    const pathfinder = pathfinderOf(derived.pathfinders, rules, profile);
    const { unitSize, flies } = pathfinder.options;
    movers[id] = {
      pathfinder,
      middle: (unitSize - 1) / 2,
      shift: (unitSize - 1) / 2,
      radius: bodyOf(profile, rules).radius,
      team: teamOf(derived.teams, profile.side),
      flies,
      collecting: collectingBy(profile, rules),
      fog: fogs[profile.side],
    };
  }
  return movers;
}
