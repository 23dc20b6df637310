import { checkBoolean, checkChoice, checkList, checkNumber, readOptions } from '@x/core/internal';
import { hash } from '../../random/seed';
import { expectUnits, slotOf } from '../arguments';
import type { Position, Units } from '../model';
import { keepFieldsInUse } from './fields';
import { type Formation, layOut } from './formation';
import { isSameOrder } from './model';
import { readTile } from './read';
import { enqueue, giveOrders } from './send';

export interface GroupOptions {
  /** Where the middle of the formation is to stand. */
  readonly to: Position;
  /**
   * A `'block'` is square, a `'line'` lies across the way that the group came, and a `'column'` along it.
   * @defaultValue `'block'`
   */
  readonly formation?: Formation;
  /**
   * From each member to the next, in tiles.
   * @defaultValue 1, or more if some member's own `radius` needs it
   */
  readonly spacing?: number;
  /**
   * Whether the order comes after those that the units have, and not in their place.
   * @defaultValue false
   */
  readonly queue?: boolean;
}

const FORMATIONS: readonly Formation[] = ['block', 'line', 'column'];
/** The room between two bodies in a formation. */
const ELBOW_ROOM = 0.4;
const MAX_SPACING = 32;

/**
 * Sends units as a group, which takes one route at its slowest member's pace and arrives in
 * formation. Sent where it cannot go, it goes as near as it can. Repeating the order changes nothing.
 * @example
 * ```ts
 * import { createUnits, sendGroup } from '@x/iso-map';
 *
 * const squad = createUnits([2, 3, 4].map((speed) => ({ x: 500, y: 498 + speed, speed })));
 * const sent = sendGroup(squad, squad.ids, { to: { x: 530, y: 512 }, formation: 'line' });
 * ```
 */
export function sendGroup(units: Units, ids: Iterable<number>, options: GroupOptions): Units {
  expectUnits(units);
  checkList('ids', ids, "units' ids");
  const slots = [...new Set(Array.from(ids, (id) => slotOf(units, id, 'each of ids')))];
  slots.sort((a, b) => a - b);
  const widest = slots.reduce(
    (most, slot) => Math.max(most, Number(units.traits[slot].radius) || 0),
    0,
  );
  const { to, formation, spacing, queue } = readOptions(options, {
    to: undefined,
    formation: 'block',
    spacing: Math.max(2 * widest + ELBOW_ROOM, 1),
    queue: false,
  });
  const goal = readTile('to', to);
  checkChoice('formation', formation, FORMATIONS);
  checkNumber('spacing', spacing, 0.1, MAX_SPACING);
  checkBoolean('queue', queue);

  const shape = hash(FORMATIONS.indexOf(formation), spacing * 1024);
  const group = slots.reduce((key, slot) => hash(key, units.ids[slot]), shape);
  const wanted = units.orders.slice();
  const orderFor = (offset: Position, pace: number) =>
    ({ kind: 'march', ...goal, offset, pace, group }) as const;
  const isRepeat = (slot: number): boolean =>
    isSameOrder(wanted[slot], orderFor(goal, 0)) && !wanted[slot]?.queue;
  if (slots.every(isRepeat)) return units;

  // One that cannot move at all does not hold up the rest.
  const pace = slots.reduce(
    (least, slot) => Math.min(least, units.speeds[slot] || least),
    Number.MAX_VALUE,
  );
  const members = slots.map((slot) => ({ x: units.x[slot], y: units.y[slot] }));
  for (const [i, offset] of layOut(members, goal, formation, spacing).entries()) {
    const order = orderFor(offset, pace);
    wanted[slots[i]] = queue ? enqueue(units, slots[i], wanted[slots[i]], order) : order;
  }
  return keepFieldsInUse(giveOrders(units, slots, wanted));
}
