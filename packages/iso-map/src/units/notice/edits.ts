import type { TileRect } from '../../map/model';
import { growRect } from '../../map/rect';
import { applyRevision } from '../../patch/revision';
import { findRouteChanges, type Pathfinder } from '../../paths/internal';
import { lengthOf } from '../geometry';
import { Flag, Need, type Position, type Route, Status } from '../model';
import { isOnClosedGround } from '../orders/duties';
import type { Order } from '../orders/model';
import { isLegShut } from '../planning/line';
import { cheapestCost } from '../planning/work';
import { askFor, stand, waitFor } from '../progress';
import { moverOf, positionOf, type Step } from '../step';

/** The rectangles round the positions that edits have made dearer and cheaper. Closed is dearest. */
interface Changes {
  readonly dearer: TileRect | null;
  readonly cheaper: TileRect | null;
  /** The cost of the cheapest terrain. */
  readonly cheapest: number;
}

/** Marks the units whose way the edits since the last step could have spoilt or bettered. */
export function noticeEdits(step: Step): void {
  const { seen, seenRules } = step.before;
  if (seen?.map === step.map && !seen.undo && seenRules === step.rules) return;
  const { width, height } = step.map;
  const old = seen && applyRevision(seen.map, seen.undo);
  const isComparable = old?.width === width && old.height === height && seenRules === step.rules;
  const everywhere = { x: 0, y: 0, width, height };
  const known = new Map<Pathfinder, Changes>();
  const changesFor = (pathfinder: Pathfinder): Changes => {
    const { options } = pathfinder;
    const { dearer, cheaper } = isComparable
      ? findRouteChanges(old, step.map, options)
      : { dearer: everywhere, cheaper: everywhere };
    // A tile matters to each position from which a unit covers it, and to the corners next to those.
    return {
      dearer: dearer && growRect(dearer, options.unitSize),
      cheaper: cheaper && growRect(cheaper, options.unitSize),
      cheapest: cheapestCost(pathfinder),
    };
  };
  const byProfile = step.movers.map(({ pathfinder }) => {
    const changes = known.get(pathfinder) ?? changesFor(pathfinder);
    known.set(pathfinder, changes);
    return changes;
  });
  for (let slot = 0; slot < step.ids.length; slot++) {
    const changes = byProfile[step.profileIds[slot]];
    if (changes.dearer || changes.cheaper) notice(step, slot, changes);
  }
}

function notice(step: Step, slot: number, { dearer, cheaper, cheapest }: Changes): void {
  step.isStirred = true;
  const status = step.statuses[slot];
  const route = step.routes[slot];
  if (isOnClosedGround(status)) {
    if (status === Status.Leaving || cheaper) {
      stand(step, slot, Status.Trapped);
      step.needs[slot] = Need.WayOut;
    }
    return;
  }
  const order = step.orders[slot];
  if (cheaper && status === Status.Stuck)
    step.needs[slot] ||= order?.kind === 'route' ? Need.Rejoin : Need.Route;
  if (cheaper && status === Status.Barred)
    step.routes[slot] = { ...(route as Route), barredBy: undefined };
  if (!route || (status < Status.Walking && step.needs[slot] !== Need.Rejoin)) return;

  const isSpoilt = dearer !== null && passesThrough(step, slot, route, dearer);
  if (isSpoilt) step.flags[slot] |= Flag.OffLine;
  if (!order || status > Status.Walking) return;
  if (order.kind === 'route') {
    // A given route is left only where it is closed, a leg at a time.
    const next = route.waypoints[step.legs[slot]];
    if (isSpoilt && isLegShut(moverOf(step, slot), positionOf(step, slot), next))
      waitFor(step, slot, Need.Rejoin);
  } else if (isSpoilt || (cheaper && cheapest * distanceVia(order, route, cheaper) < route.cost)) {
    if (status === Status.Walking) step.needs[slot] ||= Need.Better;
    else askFor(step, slot, Need.Route);
  }
}

function passesThrough(step: Step, slot: number, { waypoints }: Route, rect: TileRect): boolean {
  let from = positionOf(step, slot);
  for (let leg = step.legs[slot]; leg < waypoints.length; from = waypoints[leg++]) {
    if (crosses(from, waypoints[leg], rect)) return true;
  }
  return false;
}

/** The separating axis test of a segment and a rectangle: on x, on y, and across the segment. */
function crosses(a: Position, b: Position, { x, y, width, height }: TileRect): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  // Twice the way from the segment's middle to the rectangle's.
  const offsetX = 2 * x + width - 1 - a.x - b.x;
  const offsetY = 2 * y + height - 1 - a.y - b.y;
  return (
    Math.abs(offsetX) <= width + Math.abs(dx) &&
    Math.abs(offsetY) <= height + Math.abs(dy) &&
    Math.abs(offsetX * dy - offsetY * dx) <= width * Math.abs(dy) + height * Math.abs(dx)
  );
}

/**
 * No way from where the search began, by the rectangle, to the goal is shorter than this. If none
 * could be cheaper from there, then none could be from any later point of the route.
 */
function distanceVia(order: Order, { waypoints }: Route, rect: TileRect): number {
  const distance = ({ x, y }: Position): number =>
    lengthOf(
      Math.max(rect.x - x, x - (rect.x + rect.width - 1), 0),
      Math.max(rect.y - y, y - (rect.y + rect.height - 1), 0),
    );
  const onward =
    order.kind === 'to' ? distance(order) - order.range - order.width - order.height : 0;
  return distance(waypoints[0]) + Math.max(onward, 0);
}
