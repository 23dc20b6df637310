import { checkInteger, checkList } from '@x/core/internal';
import { chestAt } from '../../chests/place';
import { isExploredAt } from '../../fog/internal';
import { expectRect } from '../../map/rect';
import { tileUnder } from '../../map/tiles';
import { findSlot } from '../../units/arguments';
import { sendGroup } from '../../units/orders/group';
import type { UnitOrder } from '../../units/orders/read';
import { sendUnits } from '../../units/orders/send';
import { expectGame, type Game } from '../model';
import { seenBy } from '../queries/seen';
import { refresh } from '../refresh';
import { expectSide } from '../teams';
import { checkCommandFields, type GameCommand, type OrderCommand } from './model';
import { planWorks } from './works';

export interface CommandResult<Data> {
  readonly game: Game<Data>;
  /** A sentence for the player about each part that could not be done. */
  readonly problems: readonly string[];
}

/**
 * Does what a player has asked, as far as that side may: it orders only its own units, follows only
 * what it sees, and builds only on ground that it has explored. Each unit stops within its
 * `attackRange` of a unit or a building. A command may be late, so units that are gone are passed over.
 * @example
 * ```ts
 * import { applyCommand, createGame, generateMap } from '@x/iso-map';
 *
 * const start = createGame({ map: generateMap({ seed: 7 }), units: [{ x: 505, y: 500, speed: 4 }] });
 * const to = { x: 520, y: 510 };
 * const { game, problems } = applyCommand(start, { type: 'move', side: 'player', units: [0], to });
 * ```
 */
export function applyCommand<Data>(given: Game<Data>, command: GameCommand): CommandResult<Data> {
  expectGame(given);
  checkCommandFields(command);
  const game = refresh(given);
  expectSide(game, command.side, 'command.side');
  if (command.type === 'move' || command.type === 'follow' || command.type === 'approach')
    return applyOrder(game, command);
  const { map, problems } = planWorks(game.map, game.fogs[command.side], command);
  return { game: map === game.map ? game : { ...game, map }, problems };
}

function applyOrder<Data>(game: Game<Data>, command: OrderCommand): CommandResult<Data> {
  const { units, map } = game;
  const { side, queue = false } = command;
  checkList('command.units', command.units, "units' ids");
  for (const id of command.units) checkInteger('each of command.units', id, 0);
  const isOwn = (slot: number): boolean => units.profiles[units.profileIds[slot]].side === side;
  const living = Array.from(new Set(command.units), (id) => findSlot(units, id)).filter(
    (it) => it >= 0,
  );
  const slots = living.filter(isOwn);
  const problems = living
    .filter((it) => !isOwn(it))
    .map((it) => `Unit ${units.ids[it]} is another side's`);
  function send(
    some: number[],
    orderFor: (range: number) => Partial<UnitOrder>,
  ): CommandResult<Data> {
    const orders = some.map((slot) => {
      return { unit: units.ids[slot], queue, ...orderFor(units.traits[slot].attackRange ?? 0) };
    });
    return { game: { ...game, units: sendUnits(units, orders) }, problems };
  }

  if (command.type === 'follow') {
    checkInteger('command.target', command.target, 0);
    const quarry = findSlot(units, command.target);
    if (quarry < 0 || !seenBy(game, side, 'command.side')(quarry))
      return { game, problems: [...problems, 'That unit is out of sight'] };
    const followers = slots.filter((slot) => slot !== quarry);
    return send(followers, (range) => ({ follow: command.target, range }));
  }
  if (command.type === 'approach') {
    expectRect('command.to', command.to);
    return send(slots, (range) => ({ to: command.to, range }));
  }
  const to = tileUnder(map, command.to, 'command.to');
  // A formation may have nobody in its middle.
  if (chestAt(map, to) && isExploredAt(game.fogs[side], to.x, to.y))
    return send(slots, () => ({ to }));
  const ids = slots.map((slot) => units.ids[slot]);
  const sent = sendGroup(units, ids, { to, queue, formation: command.formation });
  return { game: { ...game, units: sent }, problems };
}
