import { checkList } from '@x/core/internal';
import { expectUnits, findSlot, slotOf } from '../arguments';
import { Status, type Units } from '../model';
import { beginDuties, beginOrder, type Duties, isUnderOrders, standIdle } from './duties';
import { keepFieldsInUse } from './fields';
import { repeatsGist, setOrder } from './gist';
import { isSameOrder, type Order, orderInQueue, queueOf } from './model';
import { hasUsualKeys, type OrderReader, readOrder, type UnitOrder } from './read';

/**
 * The units with new orders, in place of any that they had. An order that a unit has already, or
 * has just carried out, changes nothing: if all are such, the same `units` come back. Nothing is
 * searched for until the next step.
 * @example
 * ```ts
 * import { createUnits, sendUnits } from '@x/iso-map';
 *
 * const scouts = createUnits([{ x: 500, y: 500, speed: 4 }, { x: 502, y: 500, speed: 5 }]);
 * const sent = sendUnits(scouts, [
 *   { unit: 0, to: { x: 530, y: 512 } },
 *   { unit: 1, follow: 0, range: 2 },
 * ]);
 * ```
 */
export function sendUnits(units: Units, orders: Iterable<UnitOrder>): Units {
  expectUnits(units);
  checkList('orders', orders, '{ unit, to }');
  const list: readonly UnitOrder[] = Array.isArray(orders) ? orders : [...orders];
  const reader: OrderReader = { units, known: new Map(), fields: units.fields.slice() };
  // All are read before any is given, since a unit's last order in the list is the one that counts.
  const wanted = units.orders.slice();
  const slots: number[] = [];
  // Rosters come in many shapes, so the loop reads none.
  const { ids, gists, subjects, ranges } = units;
  const columns = { ids, gists, subjects, ranges };
  for (let i = 0, slot = -1, lastRead = -1; i < list.length; i++) {
    const given = list[i];
    // Orders mostly come in the order of the ids, and repeat what the units have.
    const isNext = slot + 1 < wanted.length && ids[slot + 1] === given?.unit;
    slot = isNext ? slot + 1 : findSlot(columns, given?.unit);
    if (slot > lastRead && hasUsualKeys(given) && repeatsGist(columns, slot, given)) continue;
    const order = readNamed(reader, given, i);
    if (slot < 0) slotOf(units, given.unit, `orders[${i}].unit`);
    lastRead = Math.max(lastRead, slot);
    const old = wanted[slot];
    if (given.queue) wanted[slot] = enqueue(units, slot, old, order);
    else if (old?.queue || !isSameOrder(old, order)) wanted[slot] = order;
    if (wanted[slot] !== old) slots.push(slot);
  }
  const sent = giveOrders(units, slots, wanted);
  return sent === units ? units : keepFieldsInUse({ ...sent, fields: reader.fields });
}

/** The units with those that have these ids standing where they are, without orders. */
export function stopUnits(units: Units, ids: Iterable<number>): Units {
  expectUnits(units);
  checkList('ids', ids, "units' ids");
  const slots = Array.from(ids, (id) => slotOf(units, id, 'each of ids'));
  const busy = slots.filter((slot) => units.orders[slot] || units.statuses[slot] > Status.Leaving);
  if (!busy.length) return units;
  const next = beginDuties(units);
  for (const slot of busy) standIdle(next, slot);
  return keepFieldsInUse(next);
}

/** The units with the `wanted` orders of these slots, but for those that repeat what they have. */
export function giveOrders(
  units: Units,
  slots: readonly number[],
  wanted: readonly (Order | null)[],
): Units {
  let next: (Units & Duties) | undefined;
  for (const slot of slots) {
    const old = units.orders[slot];
    const order = wanted[slot] as Order;
    const isUnderWay = isSameOrder(old, order);
    if (old?.queue || order.queue ? isSameQueue(queueOf(old), queueOf(order)) : isUnderWay)
      continue;
    next ??= beginDuties(units);
    const carriesOn = isUnderWay && (isUnderOrders(units, slot) || !order.queue);
    if (carriesOn) setOrder(next, slot, order);
    else beginOrder(next, slot, order);
  }
  return next ?? units;
}

/** The name is made only for a mistake, by reading the order again. */
function readNamed(reader: OrderReader, given: UnitOrder, index: number): Order {
  try {
    return readOrder(reader, given, '');
  } catch {
    return readOrder(reader, given, `orders[${index}]`);
  }
}

/** The unit's current order, with another after all that it has still to do. */
export function enqueue(
  units: Units,
  slot: number,
  current: Order | null,
  order: Order,
): Order | null {
  const all = queueOf(current);
  const isItsOwn = current === units.orders[slot];
  if (isItsOwn && isSameOrder(all.at(-1) ?? null, order)) return current;
  const isDone = isItsOwn && !isUnderOrders(units, slot);
  // Holding would never end by itself.
  const pending = all.slice(current?.queue?.at ?? 0).filter(({ kind }) => kind !== 'hold');
  return orderInQueue([...(isDone ? [] : pending), order], 0);
}

function isSameQueue(a: readonly Order[], b: readonly Order[]): boolean {
  return a.length === b.length && a.every((order, i) => isSameOrder(order, b[i]));
}
