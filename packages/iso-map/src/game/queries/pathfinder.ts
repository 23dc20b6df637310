import type { Pathfinder } from '../../paths/internal';
import { slotOf } from '../../units/arguments';
import { expectGame, type Game } from '../model';
import { pathfinderOf } from '../pathfinders';
import { refresh } from '../refresh';

/**
 * The pathfinder by which a unit moves, with its side's gates, for the map as it is now.
 * @example
 * ```ts
 * import { createGame, findPath, generateMap, unitPathfinder, unitPosition } from '@x/iso-map';
 *
 * const game = createGame({ map: generateMap({ seed: 7 }), units: [{ x: 505, y: 500, speed: 4 }] });
 * const path = findPath(unitPathfinder(game, 0), unitPosition(game.units, 0), game.map.chests[0]);
 * ```
 */
export function unitPathfinder(game: Game, unit: number): Pathfinder {
  expectGame(game);
  const { units, rules, derived } = refresh(game);
  return pathfinderOf(
    derived.pathfinders,
    rules,
    units.profiles[units.profileIds[slotOf(units, unit)]],
  );
}
