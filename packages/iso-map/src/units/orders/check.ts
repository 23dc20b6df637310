import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkNumber,
  refuseArgument,
} from '@x/core/internal';
import { MAX_MAP_SIDE, MAX_TERRAIN_TYPES, type Tile } from '../../map/model';
import type { Order } from './model';

/** Throws a `TypeError` or a `RangeError` unless an order that was read from a file is sound. */
export function checkOrder(order: Order): void {
  checkChoice('its order', order.kind, [
    'to',
    'follow',
    'march',
    'route',
    'field',
    'nearest',
    'hold',
    'explore',
  ]);
  if (order.queue) {
    checkInteger('its place in its queue', order.queue.at, 0, order.queue.orders.length - 1);
    for (const queued of order.queue.orders) checkOrder(queued);
  }
  if (['to', 'follow', 'field', 'nearest'].includes(order.kind))
    checkNumber('range', (order as { range: number }).range, 0);
  if (order.kind === 'to') {
    checkTiles('to', [order]);
    checkInteger('width', order.width, 0, MAX_MAP_SIDE);
    checkInteger('height', order.height, 0, MAX_MAP_SIDE);
  } else if (order.kind === 'follow') {
    checkInteger('follow', order.target, 0);
    checkBoolean('inSight', order.inSight);
  } else if (order.kind === 'march') {
    checkTiles('to', [order]);
    checkNumber('offset.x', order.offset?.x);
    checkNumber('offset.y', order.offset.y);
    checkNumber('pace', order.pace, 0);
    checkInteger('group', order.group);
  } else if (order.kind === 'route') checkTiles('route', order.tiles);
  else if (order.kind === 'field') {
    checkTiles('tiles', order.tiles);
    checkTiles('avoid', order.avoid);
    if (order.maxCost !== null) checkNumber('maxCost', order.maxCost, 0);
  } else if (order.kind === 'nearest' && order.among !== 'chest') {
    if (typeof order.among === 'number')
      checkInteger('terrain', order.among, 0, MAX_TERRAIN_TYPES - 1);
    else checkTiles('nearest', order.among);
  }
}

function checkTiles(name: string, tiles: readonly Tile[]): void {
  if (!Array.isArray(tiles)) refuseArgument(name, 'an array', tiles);
  for (const tile of tiles) {
    checkInteger(`${name}.x`, tile?.x, 0, MAX_MAP_SIDE);
    checkInteger(`${name}.y`, tile.y, 0, MAX_MAP_SIDE);
  }
}
