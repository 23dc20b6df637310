import {
  createWriter,
  finishWriter,
  type Reader,
  readF64,
  readU8,
  readU32,
  skipBytes,
  type Writer,
  writeBytes,
  writeF64,
  writeU8,
  writeU32,
} from '@x/core';
import { expectArray, expectInteger, refuseField } from '../../map/fields';
import type { IsoMap } from '../../map/model';
import { applyRevision } from '../../patch/revision';
import type { Columns, Ground, Position, Route, Units } from '../../units/model';
import { setOrder } from '../../units/orders/gist';
import { type Order, withKey } from '../../units/orders/model';
import { checkUnits } from '../../units/roster/check';
import { type Column, createColumns } from '../../units/roster/columns';
import { assignProfiles } from '../../units/roster/traits';
import { readJson, readList, writeJson, writeList } from '../parts';
import { readRevision, writeRevision } from './revisions';

/** The parts of a route that most routes lack, with its ground as a number in the list of those. */
type RouteExtras = Omit<Route, 'waypoints' | 'cost' | 'before'> & { readonly before?: number };

interface Head
  extends Pick<Units, 'nextId' | 'turns' | 'activity' | 'seenRules' | 'defaultNumbers' | 'traits'> {
  readonly seen?: number;
  readonly orders: readonly Order[];
  readonly extras: readonly RouteExtras[];
}

/** In place of a number in the list of orders or of extras. Any other is 1 more than its place. */
const NONE = 0;

export function writeUnits(writer: Writer, path: string, units: Units, map: IsoMap): void {
  checkUnits(path, units, map);
  const { nextId, turns, activity, seenRules, defaultNumbers, traits } = units;
  const grounds = createTable(
    (ground: Ground) => {
      const bytes = createWriter();
      writeRevision(bytes, `${path}.seen`, map, applyRevision(ground.map, ground.undo));
      return finishWriter(bytes);
    },
    (bytes) => bytes.join(),
  );
  const numberOfGround = (ground: Ground | null | undefined): number | undefined =>
    ground?.map.width === map.width && ground.map.height === map.height
      ? grounds.numberOf(ground)
      : undefined;
  const seen = numberOfGround(units.seen);
  const orders = createTable(withoutKeys, JSON.stringify);
  const orderNumbers = units.orders.map((order) => (order ? orders.numberOf(order) + 1 : NONE));
  const extras = createTable(
    ({ isPartial, found, aside, after, barredBy, before }: Route): RouteExtras => {
      const bare = ({ x, y }: Position): Position => ({ x, y });
      return {
        isPartial: isPartial || undefined,
        found: found && bare(found),
        aside: aside?.map(bare),
        after,
        barredBy,
        before: numberOfGround(before),
      };
    },
    JSON.stringify,
  );
  const routeNumbers = units.routes.map((route) => (route ? extras.numberOf(route) + 1 : NONE));

  const head: Head = {
    nextId,
    turns,
    activity,
    seenRules,
    defaultNumbers,
    traits,
    seen,
    orders: orders.items,
    extras: extras.items,
  };
  writeJson(writer, path, head);
  writeList(writer, grounds.items, writeBytes);
  for (const column of [...savedColumns(units), ...Object.values(units.numbers)])
    writeColumn(writer, column);
  for (const [slot, route] of units.routes.entries()) {
    writeU32(writer, orderNumbers[slot], 'the order');
    writeU32(writer, routeNumbers[slot], 'the route');
    if (!route) continue;
    writeF64(writer, route.cost, 'the cost');
    writeList(writer, route.waypoints, (_, { x, y }) => {
      writeF64(writer, x + 0, 'x');
      writeF64(writer, y + 0, 'y');
    });
  }
}

export function readUnits(reader: Reader, path: string, map: IsoMap): Units {
  const { seen, orders: orderList, extras, ...head } = readJson(reader, path) as unknown as Head;
  for (const [name, list] of Object.entries({ traits: head.traits, orders: orderList, extras }))
    expectArray(`${path}.${name}`, list);
  const grounds = readList(reader, `${path}.grounds`, (): Ground => {
    const undo = readRevision(reader, `${path}.grounds`, map);
    return undo ? { map, undo } : { map };
  });
  const groundAt = (number: number | undefined): Ground | undefined => {
    if (number !== undefined) expectInteger(`${path}.seen`, number, 0, grounds.length - 1);
    return number === undefined ? undefined : grounds[number];
  };
  const count = head.traits.length;
  const names = Object.keys(head.defaultNumbers ?? {});
  // A false count runs out of bytes here, before it takes any memory.
  skipBytes(
    { ...reader },
    count * Float64Array.BYTES_PER_ELEMENT * (1 + names.length),
    'the units',
  );
  const columns = createColumns(count);
  const numbers = Object.fromEntries(names.map((name) => [name, new Float64Array(count)]));
  for (const column of [...savedColumns(columns), ...Object.values(numbers)])
    readColumn(reader, column);

  const known = orderList.map((order) => withKeys(path, order));
  const orders: (Order | null)[] = [];
  const routes = head.traits.map((_, slot): Route | null => {
    const unitPath = `${path}[${slot}]`;
    reader.path = unitPath;
    const [order, route] = [readU32(reader, 'the order'), readU32(reader, 'the route')];
    expectInteger(`${unitPath}.order`, order, NONE, known.length);
    expectInteger(`${unitPath}.route`, route, NONE, extras.length);
    orders.push(order === NONE ? null : known[order - 1]);
    if (route === NONE) return null;
    const cost = readF64(reader, 'the cost');
    const waypoints = readList(reader, `${unitPath}.waypoints`, () => ({
      x: readF64(reader, 'x'),
      y: readF64(reader, 'y'),
    }));
    return { ...extras[route - 1], before: groundAt(extras[route - 1]?.before), waypoints, cost };
  });
  const { nextId, turns, activity, seenRules, defaultNumbers, traits } = head;
  const fields = {
    nextId,
    turns,
    activity,
    seenRules,
    defaultNumbers,
    traits,
    seen: groundAt(seen) ?? null,
  };
  return finishUnits(
    path,
    { ...columns, ...fields, numbers, orders, routes, profiles: [], fields: [] },
    map,
  );
}

/** Checks units that have been read, and works out what a save leaves out. */
export function finishUnits(path: string, units: Units, map: IsoMap): Units {
  checkUnits(path, units, map);
  const kept = { ...units, orders: units.orders.slice() };
  for (const [slot, order] of units.orders.entries()) setOrder(kept, slot, order);
  return { ...kept, profiles: assignProfiles(units, units.ids.keys()) };
}

/** Numbers things from 0, those with equal stored forms alike, since a game that was loaded shares other objects. */
function createTable<Item extends object, Stored>(
  store: (item: Item) => Stored,
  keyOf: (stored: Stored) => string,
) {
  const items: Stored[] = [];
  const byItem = new Map<Item, number>();
  const byKey = new Map<string, number>();
  function numberOf(item: Item): number {
    if (!byItem.has(item)) {
      const stored = store(item);
      const key = keyOf(stored);
      if (!byKey.has(key)) byKey.set(key, items.push(stored) - 1);
      byItem.set(item, byKey.get(key) as number);
    }
    return byItem.get(item) as number;
  }
  return { items, numberOf };
}

function withoutKeys({ queue, key: _, ...order }: Order & { key?: string }): Order {
  return {
    ...order,
    queue: queue && { orders: queue.orders.map(withoutKeys), at: queue.at },
  } as Order;
}

function withKeys(path: string, stored: Order): Order {
  if (typeof stored !== 'object' || !stored)
    refuseField('bad-field', `${path}.orders`, 'an order', stored);
  const { queue, ...body } = stored;
  const order = (['route', 'field', 'nearest'].includes(body.kind) ? withKey(body) : body) as Order;
  if (queue === undefined) return order;
  expectArray(`${path}.orders.queue`, queue?.orders);
  return {
    ...order,
    queue: { orders: queue.orders.map((it) => withKeys(path, it)), at: queue.at },
  };
}

const DERIVED_COLUMNS = ['gists', 'subjects', 'ranges', 'profileIds'];

function savedColumns(columns: Columns): Column[] {
  const names = Object.keys(createColumns(0)) as (keyof Columns)[];
  return names.filter((name) => !DERIVED_COLUMNS.includes(name)).map((name) => columns[name]);
}

/** Bytes are stored as they are, and all else as 64-bit floats, which pack well enough. */
function writeColumn(writer: Writer, column: Column): void {
  const write = column.BYTES_PER_ELEMENT === 1 ? writeU8 : writeF64;
  for (const value of column) write(writer, value, 'a number');
}

function readColumn(reader: Reader, column: Column): void {
  const read = column.BYTES_PER_ELEMENT === 1 ? readU8 : readF64;
  for (let slot = 0; slot < column.length; slot++) column[slot] = read(reader, 'a number');
}
