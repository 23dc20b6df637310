import { landmarkFootprints } from '../../map/footprints';
import type { Tile, TileRect } from '../../map/model';
import { holdsTile } from '../../map/rect';
import { tileCost } from '../../paths/internal';
import { Length, lengthOf, shifted } from '../geometry';
import type { Position } from '../model';
import type { ToOrder } from '../orders/model';
import { type Mover, moverOf, placeAt, positionOf, type Step } from '../step';
import { endOf } from './crowd';

/**
 * Where an order wants a unit: within `range` of a rectangle, which may be a point. With a range of
 * 0 it wants the point itself, or as near as the crowd there allows.
 */
export interface Zone {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly range: number;
}

/** From a footprint's edge, this takes in the middles of the tiles at its corners. */
const BESIDE = 0.75;

export function gapTo({ left, top, right, bottom }: Zone, x: number, y: number): number {
  return lengthOf(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
}

export function zoneAround({ x, y }: Position, range: number): Zone {
  return { left: x, top: y, right: x, bottom: y, range };
}

/** A range of less than a tile holds no other tile's middle, and so is none. */
export function zoneOfTile(tile: Tile, range: number): Zone {
  return zoneAround(tile, range < 1 ? 0 : range);
}

/** The range counts from the footprint's edge to the unit's middle. */
function zoneOfFootprint(
  { middle, shift }: Mover,
  { x, y, width, height }: TileRect,
  range: number,
): Zone {
  const { x: left, y: top } = shifted({ x, y }, shift - middle - 0.5);
  return {
    left,
    top,
    right: left + width,
    bottom: top + height,
    range: range < middle + 0.5 ? middle + BESIDE : range,
  };
}

export function zoneOfOrder(step: Step, mover: Mover, order: ToOrder): Zone {
  if (order.width) return zoneOfFootprint(mover, order, order.range);
  // A solid castle or keep is given by its center, and an order to go there ends beside it.
  const isShut =
    step.map.solidLandmarks && !mover.flies && step.map.blocked[order.y * step.map.width + order.x];
  const landmark = isShut && landmarkFootprints(step.map).find((it) => holdsTile(it, order));
  const isTooNear =
    landmark && order.range < Math.max(landmark.width, landmark.height) / 2 + mover.middle + 1;
  return isTooNear ? zoneOfFootprint(mover, landmark, 0) : zoneOfTile(order, order.range);
}

/** A follower's range, which is at least that at which the two touch. */
export function followingRange({ ranges, radii, quarries }: Step, slot: number): number {
  return Math.max(ranges[slot], radii[slot] + radii[quarries[slot]] + Length.Touch);
}

/** The zone of a unit that has a route. */
export function zoneOf(step: Step, slot: number): Zone {
  const order = step.orders[slot];
  if (order?.kind === 'follow')
    return zoneAround(positionOf(step, step.quarries[slot]), followingRange(step, slot));
  const found = step.routes[slot]?.found;
  const zone =
    order?.kind === 'to'
      ? zoneOfOrder(step, moverOf(step, slot), order)
      : order?.kind === 'nearest' && found
        ? zoneOfTile(found, order.range)
        : null;
  return zone?.range ? zone : zoneAround(endOf(step, slot), 0);
}

/** The open places at which a route from `start` can first be in a zone. */
export function entrancesOf(mover: Mover, zone: Zone, start: Tile): Tile[] {
  const { pathfinder, shift } = mover;
  const isOpen = ({ x, y }: Tile): boolean => tileCost(pathfinder, x, y) < Infinity;
  if (!zone.range) {
    const place = placeAt(mover, { x: zone.left, y: zone.top });
    if (isOpen(place) || !shift) return [place].filter(isOpen);
    // A large unit that cannot have its middle there comes to cover the tile.
    return entrancesOf(
      mover,
      zoneAround({ x: zone.left, y: zone.top }, shift * Math.SQRT2 + Length.Hair),
      start,
    );
  }
  const isIn = (x: number, y: number): boolean => gapTo(zone, x + shift, y + shift) <= zone.range;
  if (isIn(start.x, start.y)) return [start];
  const places: Tile[] = [];
  const top = Math.max(Math.ceil(zone.top - zone.range - shift), 0);
  const bottom = Math.min(zone.bottom + zone.range - shift, pathfinder.height - 1);
  const left = Math.max(Math.ceil(zone.left - zone.range - shift), 0);
  const right = Math.min(Math.floor(zone.right + zone.range - shift), pathfinder.width - 1);
  const isRim = (x: number, y: number): boolean =>
    !(isIn(x - 1, y - 1) && isIn(x + 1, y - 1) && isIn(x - 1, y + 1) && isIn(x + 1, y + 1));
  for (let y = top; y <= bottom; y++) {
    // The zone is convex, so each row's rim lies at its two ends.
    let x = left;
    for (; x <= right && isRim(x, y); x++) if (isIn(x, y)) places.push({ x, y });
    for (let back = right; back > x && isRim(back, y); back--)
      if (isIn(back, y)) places.push({ x: back, y });
  }
  return places.filter(isOpen);
}
