import { MAX_MAP_SIDE } from '../../map/model';
import { tileOf } from '../geometry';
import type { Columns } from '../model';
import type { Order } from './model';
import type { UnitOrder } from './read';

// A battle reads each unit's order several times a tick, and objects lie all over the heap. So the
// gist of an order is kept in columns beside it.

export enum Gist {
  /** Only the order itself tells all. */
  Other,
  /** To follow its subject within its range, and no more. */
  Follow,
  /** To go within its range of the tile that its subject stands for, and no more. */
  Tile,
}

export interface KeptOrders extends Pick<Columns, 'gists' | 'subjects' | 'ranges'> {
  readonly orders: (Order | null)[];
}

export function setOrder(kept: KeptOrders, slot: number, order: Order | null): void {
  const follows = order?.kind === 'follow';
  const goes = order?.kind === 'to' && !order.width;
  const isWhole = !order?.queue && (goes || (follows && !order.inSight));
  kept.orders[slot] = order;
  kept.gists[slot] = !isWhole ? Gist.Other : follows ? Gist.Follow : Gist.Tile;
  kept.subjects[slot] = follows ? order.target : goes ? subjectOf(order.x, order.y) : 0;
  kept.ranges[slot] = follows || goes ? order.range : 0;
}

const subjectOf = (x: number, y: number): number => y * (MAX_MAP_SIDE + 1) + x;

/** Whether an order with no keys but `unit`, `range`, and `follow` or `to` is the one that a unit has. */
export function repeatsGist(
  { gists, subjects, ranges }: Omit<KeptOrders, 'orders'>,
  slot: number,
  { follow, to, range = 0 }: UnitOrder,
): boolean {
  if (range !== ranges[slot]) return false;
  if (gists[slot] === Gist.Follow) return follow === subjects[slot] && to === undefined;
  if (gists[slot] !== Gist.Tile || follow !== undefined || !isBareTile(to)) return false;
  return subjectOf(tileOf(to.x), tileOf(to.y)) === subjects[slot];
}

function isBareTile(to: UnitOrder['to']): to is NonNullable<UnitOrder['to']> {
  if (typeof to?.x !== 'number' || typeof to.y !== 'number' || 'width' in to) return false;
  return to.x >= 0 && to.y >= 0 && to.x < MAX_MAP_SIDE - 1 && to.y < MAX_MAP_SIDE - 1;
}
