import { applyCommand, type CommandResult, type GameCommand, selectLine } from '@x/iso-map';
import { earn, type Kingdom } from './kingdom';
import { hire, setSeeking } from './orders';
import { BUILDINGS, type BuildingKind, WALL_PRICE } from './rules';

const priceOf = ({ kind }: { kind: string }): number =>
  BUILDINGS[kind as BuildingKind]?.price ?? WALL_PRICE;

/** Why the kingdom cannot afford a command, if it cannot. */
export function objectionTo({ map, data }: Kingdom, command: GameCommand): string | false {
  const pieces = command.type === 'wall' ? selectLine(map, command.wall.from, command.wall.to) : [];
  const price = command.type === 'build' ? priceOf(command.building) : pieces.length * WALL_PRICE;
  return price > data.gold && `That costs ${price} gold`;
}

/** Does what the player asks, and charges for what was built. */
export function carryOut(kingdom: Kingdom, command: GameCommand): CommandResult<Kingdom['data']> {
  const { game, problems } = applyCommand(kingdom, command);
  if ('units' in command) return { game: setSeeking(game, command.units, false), problems };
  const before = new Set(kingdom.map.buildings);
  const built = game.map.buildings.filter((it) => !before.has(it));
  const paid = earn(game, -built.reduce((sum, it) => sum + priceOf(it), 0));
  const guild = built.find(({ kind }) => kind === 'guild');
  return { game: guild ? hire(paid, 1, guild) : paid, problems };
}
