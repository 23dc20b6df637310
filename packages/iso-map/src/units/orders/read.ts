import {
  checkBoolean,
  checkInteger,
  checkList,
  checkNumber,
  readOptions,
  refuseArgument,
} from '@x/core/internal';
import { MAX_MAP_SIDE, MAX_TERRAIN_TYPES, type Tile, type TileRect } from '../../map/model';
import type { FlowField } from '../../paths/internal';
import { slotOf, wasGivenOut } from '../arguments';
import { tileOf } from '../geometry';
import type { KeptField, Position, Units } from '../model';
import { type FieldOrder, type Order, withKey } from './model';

/** What a unit is to do. Give one of `to`, `follow`, `nearest`, `route`, `field`, `explore` and `hold`. */
export interface UnitOrder {
  /** The unit's id. */
  readonly unit: number;
  /** A tile, a unit's position or a building, to which the unit finds its own way. */
  readonly to?: Position | TileRect;
  /** The id of a unit to stay within `range` of. */
  readonly follow?: number;
  /** The cheapest to reach of some tiles, of the map's chests, or of the tiles of a terrain. */
  readonly nearest?: readonly Position[] | 'chest' | { readonly terrain: number };
  /** Tiles to walk through in turn, in straight lines. The unit leaves them only to get round. */
  readonly route?: readonly Position[];
  /** A flow field to follow to its nearest goal. One search then serves every unit that has it. */
  readonly field?: FlowField;
  /** In a game: to go from one unexplored place to the next, until there is none to reach. */
  readonly explore?: true;
  /** To stand where it is, and be moved by nobody. */
  readonly hold?: true;
  /**
   * With `to`, `follow` or `nearest`: how near is near enough. It counts from a tile's or a unit's
   * middle and from a building's edge. The goal itself may then be closed.
   * @defaultValue 0, which is on a tile, and touching a unit or a building
   */
  readonly range?: number;
  /**
   * With `follow`: whether it must also have a clear line of sight.
   * @defaultValue false
   */
  readonly inSight?: boolean;
  /**
   * Whether the order comes after those that the unit has, and not in their place.
   * @defaultValue false
   */
  readonly queue?: boolean;
}

/** It covers any map, and stands for any longer range, as JSON has no `Infinity`. */
const MAX_RANGE = 8192;
const GOALS = ['to', 'follow', 'nearest', 'route', 'field', 'explore', 'hold'] as const;

/** Reads the orders of one call. A list or a field that many of them share is read once. */
export interface OrderReader {
  readonly units: Units;
  readonly known: Map<unknown, Order>;
  /** Gains the fields that are new. */
  readonly fields: KeptField[];
}

/** The order checked and copied. A mistake is named from `name`, which is the order's. */
export function readOrder(reader: OrderReader, given: UnitOrder, name: string): Order {
  checkKeys(given, name);
  const { to, follow, nearest, route, field, explore, hold, inSight, queue } = given;
  const count = isGiven(to) + isGiven(follow) + isGiven(nearest) + isGiven(route) + isGiven(field);
  if (count + isGiven(explore) + isGiven(hold) !== 1) {
    throw new TypeError(`${name} must have exactly one of ${GOALS.join(', ')}`);
  }
  if (queue !== undefined) checkBoolean(`${name}.queue`, queue);
  if (inSight !== undefined) {
    if (follow === undefined) throw new TypeError(`${name}.inSight goes only with follow`);
    checkBoolean(`${name}.inSight`, inSight);
  }
  const range = readRange(given.range, name);
  if (follow !== undefined) {
    // One that has just been removed is `gone` in the next step.
    if (!wasGivenOut(reader.units, follow)) slotOf(reader.units, follow, `${name}.follow`);
    if (follow === given.unit)
      throw new RangeError(`${name}.follow must be another unit than ${follow}`);
    return { kind: 'follow', target: follow, range, inSight: inSight ?? false };
  }
  if (to !== undefined) return readGoal(to, range, `${name}.to`);
  if (nearest !== undefined) return readNearest(reader, nearest, range, `${name}.nearest`);
  if (given.range !== undefined)
    throw new TypeError(`${name}.range goes only with to, follow or nearest`);
  if (route !== undefined) {
    return once(reader, route, 'route', () =>
      withKey({ kind: 'route', tiles: readTiles(`${name}.route`, route) }),
    );
  }
  if (field !== undefined)
    return once(reader, field, 'field', () => readField(reader, field, `${name}.field`));
  const kind = hold === undefined ? 'explore' : 'hold';
  if (given[kind] !== true) refuseArgument(`${name}.${kind}`, 'true', given[kind]);
  return { kind };
}

const isGiven = (value: unknown): number => (value === undefined ? 0 : 1);

export function hasUsualKeys(given: UnitOrder): boolean {
  if (typeof given !== 'object' || given?.unit === undefined) return false;
  for (const key in given) {
    if (key !== 'unit' && key !== 'follow' && key !== 'range' && key !== 'to') return false;
  }
  return true;
}

/** A battle gives thousands of orders a tick, so `readOptions` is called only for the rarer ones. */
function checkKeys(given: UnitOrder, name: string): void {
  if (hasUsualKeys(given)) return;
  const keys = ['unit', ...GOALS, 'range', 'inSight', 'queue'].map((key) => [key, undefined]);
  readOptions(given ?? null, Object.fromEntries(keys), name);
}

function readRange(range: number | undefined, name: string): number {
  if (range === undefined) return 0;
  if (!(typeof range === 'number' && range >= 0)) checkNumber(`${name}.range`, range, 0);
  return Math.min(range, MAX_RANGE);
}

function once(reader: OrderReader, source: unknown, kind: Order['kind'], read: () => Order): Order {
  const known = reader.known.get(source);
  const order = known?.kind === kind ? known : read();
  reader.known.set(source, order);
  return order;
}

function readGoal(to: Position | TileRect, range: number, name: string): Order {
  const { x, y } = readTile(name, to);
  const { width, height } = to as Partial<TileRect>;
  if (width === undefined || height === undefined)
    return { kind: 'to', x, y, width: 0, height: 0, range };
  checkInteger(`${name}.width`, width, 1, MAX_MAP_SIDE);
  checkInteger(`${name}.height`, height, 1, MAX_MAP_SIDE);
  return { kind: 'to', x, y, width, height, range };
}

function readNearest(
  reader: OrderReader,
  nearest: NonNullable<UnitOrder['nearest']>,
  range: number,
  name: string,
): Order {
  const known = reader.known.get(nearest);
  if (known?.kind === 'nearest' && known.range === range) return known;
  const order = withKey({ kind: 'nearest', among: readAmong(nearest, name), range } as const);
  reader.known.set(nearest, order);
  return order;
}

function readAmong(
  nearest: NonNullable<UnitOrder['nearest']>,
  name: string,
): Tile[] | 'chest' | number {
  if (nearest === 'chest') return nearest;
  if (typeof nearest !== 'object' || !nearest) {
    refuseArgument(name, "a list of tiles, 'chest' or { terrain }", nearest);
  }
  if (Symbol.iterator in nearest) return readTiles(name, nearest);
  const { terrain } = readOptions(nearest, { terrain: undefined }, name);
  checkInteger(`${name}.terrain`, terrain, 0, MAX_TERRAIN_TYPES - 1);
  return terrain;
}

function readField({ fields }: OrderReader, field: FlowField, name: string): FieldOrder {
  if (!field?.goals) refuseArgument(name, 'a flow field', field);
  const bare = ({ x, y }: Tile): Tile => ({ x, y });
  const { range, avoid, maxCost } = field.options;
  const order = withKey({
    kind: 'field',
    tiles: field.goals.map(bare),
    range: Math.min(range, MAX_RANGE),
    avoid: avoid.map(bare),
    maxCost: maxCost === Infinity ? null : maxCost,
  } as const);
  const { key } = order;
  if (!fields.some((it) => it.key === key)) fields.push({ key, options: null, field });
  return order;
}

function readTiles(name: string, list: Iterable<Position>): Tile[] {
  checkList(name, list, 'tiles');
  const tiles = Array.from(list, (tile) => readTile(`each of ${name}`, tile));
  if (!tiles.length) throw new RangeError(`${name} must have a tile, but is empty`);
  return tiles;
}

/** The tile under a position that some map could have. */
export function readTile(name: string, position: Position): Tile {
  if (position?.x === undefined) refuseArgument(name, 'a tile, as { x, y }', position);
  checkNumber(`${name}.x`, position.x, -0.5, MAX_MAP_SIDE - 0.5);
  checkNumber(`${name}.y`, position.y, -0.5, MAX_MAP_SIDE - 0.5);
  return { x: tileOf(position.x), y: tileOf(position.y) };
}
