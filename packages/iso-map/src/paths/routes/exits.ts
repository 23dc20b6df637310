import type { Tile } from '../../map/model';
import { createCoverTest } from '../../reach/cover';
import { mayStep } from '../barriers';
import { bit, compass, legalSteps, Steps, stepLength, stepX, stepY } from '../directions';
import type { CostMap } from '../model';
import { canStart, isOpenAt, isShut } from '../places';

/** A place on the way from a start to open ground. */
export interface Exit extends Tile {
  /** Of the way here from the start. */
  readonly cost: number;
  /** Absent at the start itself. */
  readonly previous: Exit | undefined;
}

type IsAvoided = (tile: number) => boolean;
/** Whether a unit may step to (x, y) from a place beside it. */
type StepTest = (x: number, y: number, from: Tile) => boolean;

/**
 * The first open tiles of the routes from a start, cheapest first: the start itself if it is open.
 * A blocked start goes to the rim of what covers it by the fewest steps, and from there steps out.
 * The caller has checked `canStart`.
 */
export function findExits(map: CostMap, { x, y }: Tile, isAvoided: IsAvoided): Exit[] {
  const start: Exit = { x, y, cost: 0, previous: undefined };
  const isFree = (x: number, y: number): boolean =>
    isOpenAt(map, x, y) && !isAvoided(y * map.width + x);
  if (isFree(x, y)) return [start];
  const rim = isOpenAt(map, x, y) ? [start] : findRim(map, start);
  return stepOn(map, rim, (at) =>
    legalSteps(neighbours(map, at, isFree, compass(map.options.directions))),
  );
}

/** Breadth-first, in straight steps, since a diagonal one needs open tiles on both sides. */
function findRim(map: CostMap, start: Exit): Exit[] {
  const isOpen: StepTest = (x, y) => isOpenAt(map, x, y);
  const isOnRim = (at: Tile): boolean => neighbours(map, at, isOpen, Steps.Straight) !== 0;
  let layer = [start];
  if (isOnRim(start)) return layer;

  const seen = new Set<number>();
  const entersNothing = createEntryTest(map, start);
  const isNew: StepTest = (x, y, from) =>
    canStart(map, x, y) && !seen.has(y * map.width + x) && entersNothing(x, y, from);
  while (layer.length && !layer.some(isOnRim)) {
    for (const { x, y } of layer) seen.add(y * map.width + x);
    layer = stepOn(map, layer, (at) => neighbours(map, at, isNew, Steps.Straight));
  }
  return layer;
}

/** Tests that the unit's leading edge passes under nothing but what covers it already. */
function createEntryTest(map: CostMap, { x, y }: Tile): StepTest {
  const size = map.options.unitSize;
  const staysUnder = map.built && createCoverTest(map.built, { x, y, width: size, height: size });
  return (x, y, from) => {
    const [dx, dy] = [x - from.x, y - from.y];
    for (let along = 0; along < size; along++) {
      const offset = (step: number): number => (step ? Math.max(step, 0) * (size - 1) : along);
      const to = { x: x + offset(dx), y: y + offset(dy) };
      if (!isShut(map, to.y * map.width + to.x)) continue;
      if (!staysUnder?.({ x: to.x - dx, y: to.y - dy }, to)) return false;
    }
    return true;
  };
}

/** The directions, of those `among`, in which the step passes a test and no barrier. */
function neighbours(map: CostMap, from: Tile, passes: StepTest, among: number): number {
  const { x, y } = from;
  let steps = 0;
  for (let direction = 0; direction < 8; direction++) {
    if (!(among & bit(direction))) continue;
    if (passes(x + stepX(direction), y + stepY(direction), from) && mayStep(map, x, y, direction)) {
      steps |= bit(direction);
    }
  }
  return steps;
}

/** The tiles one step on from a layer, cheapest first, each by its cheapest way. */
function stepOn(map: CostMap, layer: readonly Exit[], stepsAt: (at: Tile) => number): Exit[] {
  const reached = new Map<number, Exit>();
  for (const previous of layer) {
    const steps = stepsAt(previous);
    for (let direction = 0; direction < 8; direction++) {
      if (!(steps & bit(direction))) continue;
      const x = previous.x + stepX(direction);
      const y = previous.y + stepY(direction);
      const tile = y * map.width + x;
      const cost = previous.cost + stepLength(direction) * map.costs[map.terrain[tile]];
      if (cost < (reached.get(tile)?.cost ?? Infinity)) reached.set(tile, { x, y, cost, previous });
    }
  }
  return [...reached.values()].sort((a, b) => a.cost - b.cost);
}

/** The tiles from the start to an exit, both included. */
export function tilesTo(exit: Exit): Tile[] {
  const tiles: Tile[] = [];
  for (let at: Exit | undefined = exit; at; at = at.previous) tiles.push({ x: at.x, y: at.y });
  return tiles.reverse();
}
