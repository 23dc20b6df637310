import type { Tile } from '../../map/model';
import type { Position } from '../model';

// An order as a unit keeps it: checked, copied, and plain JSON.

interface Queued {
  /** The orders that were given together with this one, and its own place among them. */
  readonly queue?: { readonly orders: readonly Order[]; readonly at: number };
}

/** An order that holds lists, and so is compared by its text. */
interface Keyed extends Queued {
  readonly key: string;
}

export interface ToOrder extends Queued, Tile {
  readonly kind: 'to';
  /** Of a footprint, or 0 for a tile. */
  readonly width: number;
  readonly height: number;
  readonly range: number;
}

export interface FollowOrder extends Queued {
  readonly kind: 'follow';
  readonly target: number;
  readonly range: number;
  readonly inSight: boolean;
}

/** One member's part in a group's order. */
export interface MarchOrder extends Queued, Tile {
  readonly kind: 'march';
  /** Its place in the formation, from the middle. */
  readonly offset: Position;
  readonly pace: number;
  /** The same for all members, and for no other group that goes there. */
  readonly group: number;
}

export interface RouteOrder extends Keyed {
  readonly kind: 'route';
  readonly tiles: readonly Tile[];
}

/** What a flow field was made from. */
export interface FieldOrder extends Keyed {
  readonly kind: 'field';
  readonly tiles: readonly Tile[];
  readonly range: number;
  readonly avoid: readonly Tile[];
  /** `null` for no limit, as JSON has no `Infinity`. */
  readonly maxCost: number | null;
}

export interface NearestOrder extends Keyed {
  readonly kind: 'nearest';
  /** A number is a terrain. */
  readonly among: readonly Tile[] | 'chest' | number;
  readonly range: number;
}

interface BareOrder extends Queued {
  readonly kind: 'hold' | 'explore';
}

export type Order =
  ToOrder | FollowOrder | MarchOrder | RouteOrder | FieldOrder | NearestOrder | BareOrder;

export function withKey<Body extends object>(body: Body): Body & { key: string } {
  return { ...body, key: JSON.stringify(body) };
}

/** Whether two orders ask the same, whatever is queued after them. */
export function isSameOrder(a: Order | null, b: Order | null): boolean {
  if (a === b) return true;
  if (!a || !b) return false;
  if (a.kind === 'follow' && b.kind === 'follow') {
    return a.target === b.target && a.range === b.range && a.inSight === b.inSight;
  }
  if (a.kind === 'to' && b.kind === 'to') {
    const isSameSize = a.width === b.width && a.height === b.height;
    return a.x === b.x && a.y === b.y && isSameSize && a.range === b.range;
  }
  if (a.kind === 'march' && b.kind === 'march')
    return a.x === b.x && a.y === b.y && a.group === b.group;
  return 'key' in a && 'key' in b ? a.key === b.key : a.kind === b.kind;
}

/** An order with all that were queued with it, done or not. */
export function queueOf(order: Order | null): readonly Order[] {
  return order?.queue?.orders ?? (order ? [order] : []);
}

/** The order at a place in a queue, which knows the rest. */
export function orderInQueue(orders: readonly Order[], at: number): Order {
  return orders.length > 1 ? { ...orders[at], queue: { orders, at } } : orders[at];
}
