import type { Tile } from '../../map/model';
import { tileAtIndex } from '../../map/tiles';
import { applyRevision } from '../../patch/revision';
import { footprintAt, tileCost } from '../../paths/internal';
import { lengthOf, shifted } from '../geometry';
import { type Position, type Route, Status } from '../model';
import { restartOrder } from '../orders/duties';
import { giveUp, setOut } from '../progress';
import { moverOf, placeOf, positionOf, type Step } from '../step';
import { findCovers } from './cover';
import { flood, Verdict } from './flood';
import { CALL_WORK, spend } from './work';

/** It takes in a shore 350 tiles away. */
const MAX_PLACES = 250_000;
/** A place takes about as long as this many tiles of a search. */
const PLACE_WORK = 2;

/** Sends a unit that is on closed ground to the nearest open place to which what covers it leads. */
export function planWayOut(step: Step, slot: number): void {
  const mover = moverOf(step, slot);
  const { pathfinder, shift } = mover;
  const route = step.routes[slot] as Route;
  const start = placeOf(step, slot);
  const isOpen = (x: number, y: number): boolean => tileCost(pathfinder, x, y) < Infinity;
  if (isOpen(start.x, start.y)) {
    restartOrder(step, slot);
    return;
  }

  const before = route.before && applyRevision(route.before.map, route.before.undo);
  const mayCross = findCovers(step.map, before, mover, start);
  const here = shifted(positionOf(step, slot), -shift);
  const gate = gateBehind(step, slot, start);
  const { x: nearX, y: nearY } = gate?.doorstep ?? here;
  const { way, visited } = flood(
    pathfinder,
    start,
    { places: MAX_PLACES, slack: gate?.span ?? 1 },
    (x, y) => {
      if (isOpen(x, y)) return lengthOf(x - nearX, y - nearY);
      return mayCross(x, y) ? Verdict.Pass : Verdict.Wall;
    },
  );
  spend(step.budget, CALL_WORK + PLACE_WORK * visited);
  if (!way) giveUp(step, slot, Status.Marooned);
  else {
    const waypoints = [here, ...turnsOf(way)].map((place) => shifted(place, shift));
    setOut(step, slot, { ...route, waypoints }, Status.Leaving);
  }
}

/** If a gate has shut on the unit: the place from which it came in, and the most steps that lead back there. */
function gateBehind(
  step: Step,
  slot: number,
  { x, y }: Tile,
): { doorstep: Tile; span: number } | null {
  const { map } = step;
  const { unitSize } = moverOf(step, slot).pathfinder.options;
  if (step.doorsteps[slot] < 0) return null;
  const doorstep = tileAtIndex(map, step.doorsteps[slot]);
  for (let row = Math.max(y, 0); row < Math.min(y + unitSize, map.height); row++) {
    for (let column = Math.max(x, 0); column < Math.min(x + unitSize, map.width); column++) {
      const footprint = footprintAt(map, column, row);
      if (footprint && 'openTo' in footprint)
        return { doorstep, span: footprint.width + footprint.height + 2 * unitSize };
    }
  }
  return null;
}

/** The ends of a way's straight stretches, which keep to its own tiles. */
function turnsOf(way: readonly Tile[]): Position[] {
  return way.filter(
    (_, i) =>
      i > 0 &&
      (i === way.length - 1 || (way[i - 1].x !== way[i + 1].x && way[i - 1].y !== way[i + 1].y)),
  );
}
