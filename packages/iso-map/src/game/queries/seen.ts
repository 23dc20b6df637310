import { isVisibleAt } from '../../fog/internal';
import { tileOf } from '../../units/geometry';
import type { Game } from '../model';
import { expectSide, teamOf } from '../teams';

/**
 * For an up-to-date game, a test of whether a side sees the unit in a slot. It always sees its own
 * and its allies'. With no side, it passes all.
 */
export function seenBy(
  game: Game,
  side: string | undefined,
  name: string,
): (slot: number) => boolean {
  if (side === undefined) return () => true;
  expectSide(game, side, name);
  const { teams } = game.derived;
  const { x, y, profiles, profileIds } = game.units;
  const isFriend = profiles.map((it) => teamOf(teams, it.side) === teamOf(teams, side));
  const fog = game.fogs[side];
  return (slot) => isFriend[profileIds[slot]] || isVisibleAt(fog, tileOf(x[slot]), tileOf(y[slot]));
}
