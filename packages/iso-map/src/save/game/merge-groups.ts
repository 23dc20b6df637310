import { parseJson } from '@x/core/json';
import type { GameRules } from '../../game/rules';
import { isSameJson } from '../../patch/revision';
import { defaultPathfinderOptions, type PathfinderOptions } from '../../paths/internal';
import { shifted } from '../../units/geometry';
import type { Columns, Units } from '../../units/model';
import { beginDuties } from '../../units/orders/duties';
import { setOrder } from '../../units/orders/gist';
import { type Order, orderInQueue, queueOf, withKey } from '../../units/orders/model';
import { copyColumns } from '../../units/roster/columns';
import { createUnits } from '../../units/roster/roster';
import { assignProfiles } from '../../units/roster/traits';

/**
 * Groups that each moved by one pathfinder, as one roster. A group that did not walk as the map
 * says, or for whose name `given` has a way of moving, gets `moves` of that name. The first keeps its
 * ids. The others' come after, and each of their units keeps its old one as `formerId`.
 */
export function mergeGroups(
  groups: Readonly<Record<string, Units>>,
  given: GameRules['moves'] | undefined,
): { units: Units; moves: GameRules['moves'] } {
  const moves: [string, PathfinderOptions][] = [];
  let firstId = 0;
  const converted = Object.entries(groups).map(([name, group]) => {
    const saved = {
      ...(group.seenRules
        ? (parseJson(group.seenRules) as PathfinderOptions)
        : defaultPathfinderOptions),
      side: null,
    };
    const options = given && Object.hasOwn(given, name) ? given[name] : saved;
    const isOwn = !isSameJson(options, defaultPathfinderOptions);
    if (isOwn) moves.push([name, options]);
    firstId += group.nextId;
    return convert(
      group,
      firstId - group.nextId,
      isOwn ? name : undefined,
      ((options?.unitSize ?? 1) - 1) / 2,
    );
  });
  const units = converted.length ? converted.reduce(join) : createUnits([]);
  return {
    units: { ...units, profiles: assignProfiles({ ...units, profiles: [] }, units.ids.keys()) },
    moves: Object.fromEntries(moves),
  };
}

/** `middle` leads from a large unit's least corner, which was its position, to its middle. */
function convert(group: Units, firstId: number, moves: string | undefined, middle: number): Units {
  const count = group.ids.length;
  const units = { ...beginDuties(group), ...copyColumns(group, [[0, count]], count) };
  const move = (order: Order): Order => {
    const whole = Math.floor(middle);
    if (order.kind === 'follow') return { ...order, target: order.target + firstId };
    if (order.kind === 'route')
      return withKey({
        kind: 'route',
        tiles: order.tiles.map((it) => shifted(it, whole)),
      } as const);
    return (order.kind === 'to' && !order.width) || order.kind === 'march'
      ? { ...order, ...shifted(order, whole) }
      : order;
  };
  for (let slot = 0; slot < count; slot++) {
    units.ids[slot] += firstId;
    for (const name of ['x', 'y', 'lastX', 'lastY', 'aimX', 'aimY'] as const)
      units[name][slot] += middle;
    const [order, route] = [units.orders[slot], units.routes[slot]];
    if (order) setOrder(units, slot, orderInQueue(queueOf(order).map(move), order.queue?.at ?? 0));
    if (route && middle) {
      const waypoints = route.waypoints.map((it) => shifted(it, middle));
      units.routes[slot] = {
        ...route,
        waypoints,
        aside: route.aside?.map((it) => shifted(it, middle)),
      };
    }
  }
  const traits = group.traits.map(
    ({ moves: formerMoves, radius: formerRadius, ...rest }, slot) => ({
      ...rest,
      // These two names mean something in a game, so a unit's own fields of those names move aside.
      ...(formerMoves !== undefined && { formerMoves }),
      ...(formerRadius !== undefined && { formerRadius }),
      ...(moves !== undefined && { moves }),
      ...(firstId > 0 && { formerId: group.ids[slot] }),
    }),
  );
  return { ...units, traits, nextId: firstId + group.nextId };
}

function join(a: Units, b: Units): Units {
  const count = a.ids.length + b.ids.length;
  const columns = copyColumns(a, [[0, a.ids.length]], count);
  for (const name of Object.keys(columns) as (keyof Columns)[])
    columns[name].set(b[name], a.ids.length);
  const defaultNumbers = { ...b.defaultNumbers, ...a.defaultNumbers };
  const numbers = Object.entries(defaultNumbers).map(([name, value]) => {
    const column = new Float64Array(count).fill(value);
    column.set(a.numbers[name] ?? []);
    column.set(b.numbers[name] ?? [], a.ids.length);
    return [name, column];
  });
  return {
    ...a,
    ...columns,
    numbers: Object.fromEntries(numbers),
    defaultNumbers,
    orders: [...a.orders, ...b.orders],
    routes: [...a.routes, ...b.routes],
    traits: [...a.traits, ...b.traits],
    nextId: b.nextId,
  };
}
