import {
  checkChoice,
  checkNumber,
  checkObject,
  checkString,
  readOptions,
  refuseArgument,
} from '@x/core/internal';
import {
  type Game,
  type IsoMap,
  type OrderCommand,
  structureAt,
  Terrain,
  type Tile,
  type WorkCommand,
} from '@x/iso-map';
import { expectRect, findSlot } from '@x/iso-map/internal';
import type { PickedInGame } from '../game/options';
import type { Tool } from './options';

export function checkTool(tool: Tool, name = 'tool'): void {
  checkObject(name, tool);
  checkChoice(`${name}.type`, tool.type, ['build', 'wall', 'road', 'brush']);
  if (tool.type === 'build') {
    checkString(`${name}.kind`, tool.kind);
    expectRect(name, { ...tool, x: 0, y: 0 });
  } else if (tool.type === 'road') readOptions(tool, { type: undefined, terrain: undefined }, name);
  else if (tool.type === 'brush') {
    const { radius, onStroke } = readOptions(
      tool,
      { type: undefined, radius: 0, onStroke: undefined },
      name,
    );
    checkNumber(`${name}.radius`, radius, 0);
    if (typeof onStroke !== 'function') refuseArgument(`${name}.onStroke`, 'a function', onStroke);
  }
}

/** What a tool asks for when it is dragged between two tiles. A building goes round the second. */
export function workFor(
  tool: Exclude<Tool, { type: 'brush' }>,
  side: string,
  from: Tile,
  to: Tile,
): WorkCommand {
  if (tool.type === 'road')
    return { type: 'road', side, from, to, terrain: tool.terrain ?? Terrain.Road };
  if (tool.type === 'wall') {
    const { type, ...fields } = tool;
    return { type, side, wall: { ...fields, from, to } };
  }
  const { type, ...fields } = tool;
  const corner = { x: to.x - ((tool.width - 1) >> 1), y: to.y - ((tool.height - 1) >> 1) };
  return { type, side, building: { ...fields, ...corner } };
}

/** What a click on something asks of some units. `map` is as their side knows it. */
export function orderFor(
  map: IsoMap,
  { kind, thing, tile }: PickedInGame,
  { side, units, queue }: Required<Pick<OrderCommand, 'side' | 'units' | 'queue'>>,
): OrderCommand {
  if (kind === 'unit' && !units.includes(thing))
    return { type: 'follow', side, units, target: thing, queue };
  const structure = kind === 'unit' ? null : structureAt(map, tile);
  if (!structure) return { type: 'move', side, units, to: tile, queue };
  const { x, y, width, height } = structure;
  return { type: 'approach', side, units, to: { x, y, width, height }, queue };
}

/** Those of the ids that are a side's living units. */
export function ownUnits({ units }: Game, side: string | null, ids: readonly number[]): number[] {
  return ids.filter((id) => units.profiles[units.profileIds[findSlot(units, id)]]?.side === side);
}
