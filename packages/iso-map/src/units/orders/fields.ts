import type { Units } from '../model';
import { isUnderOrders } from './duties';
import { queueOf } from './model';

/** The units without the flow fields that none of them is still to follow. */
export function keepFieldsInUse(units: Units): Units {
  if (!units.fields.length) return units;
  const keys = new Set<string>();
  let last: unknown;
  for (let slot = 0; slot < units.orders.length; slot++) {
    const order = units.orders[slot];
    if (order === last || !isUnderOrders(units, slot)) continue;
    last = order;
    for (const it of queueOf(order)) if (it.kind === 'field') keys.add(it.key);
  }
  const fields = units.fields.filter(({ key }) => keys.has(key));
  return fields.length < units.fields.length ? { ...units, fields } : units;
}
