import { checkNumber, checkObject, checkString, readOptions } from '@x/core/internal';
import type { TileRect } from '../../map/model';
import { expectGame, type Game } from '../model';
import { refresh } from '../refresh';
import { seenBy } from './seen';

export interface FindUnitsOptions {
  /**
   * Only those whose middle is on these tiles. Its numbers may have fractions.
   * @defaultValue the whole map
   */
  readonly rect?: TileRect;
  /**
   * Only this side's own.
   * @defaultValue all sides
   */
  readonly side?: string;
  /**
   * Only those that this side sees. Give it wherever a player picks units.
   * @defaultValue seen or not
   */
  readonly seenBy?: string;
}

/**
 * The ids of the units that meet all the conditions, ascending.
 * @example
 * ```ts
 * import { createGame, findUnits, generateMap } from '@x/iso-map';
 *
 * const game = createGame({ map: generateMap({ seed: 7 }), units: [{ x: 505, y: 500, speed: 4 }] });
 * findUnits(game, { rect: { x: 490, y: 490, width: 20, height: 20 }, seenBy: 'player' }); // [0]
 * ```
 */
export function findUnits(game: Game, options?: FindUnitsOptions): number[] {
  expectGame(game);
  const current = refresh(game);
  const whole = { x: 0, y: 0, width: current.map.width, height: current.map.height };
  const { rect, side, ...settings } = readOptions(options, {
    rect: whole,
    side: undefined,
    seenBy: undefined,
  });
  checkObject('rect', rect);
  for (const key of ['x', 'y'] as const) checkNumber(`rect.${key}`, rect[key]);
  for (const key of ['width', 'height'] as const) checkNumber(`rect.${key}`, rect[key], 0);
  if (side !== undefined) checkString('side', side);
  const isSeen = seenBy(current, settings.seenBy, 'seenBy');
  const { ids, x, y, profiles, profileIds } = current.units;
  const found: number[] = [];
  for (let slot = 0; slot < ids.length; slot++) {
    const across = x[slot] + 0.5 - rect.x;
    const down = y[slot] + 0.5 - rect.y;
    if (across < 0 || across >= rect.width || down < 0 || down >= rect.height) continue;
    if ((side === undefined || profiles[profileIds[slot]].side === side) && isSeen(slot))
      found.push(ids[slot]);
  }
  return found;
}
