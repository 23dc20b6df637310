import type { LandmarkTable, Pathfinder } from '../model';
import { columnOf, rowOf } from '../places';

/** What is needed to bound the cost from any tile to the nearest goal. */
export interface Guide {
  readonly centreX: number;
  readonly centreY: number;
  /** On bare, cheapest ground a route costs so much of `dx + dy` and so much of `|dx - dy|`. */
  readonly perSum: number;
  readonly perDifference: number;
  /** No goal's bare cost to the centre is more than this. */
  readonly radius: number;
  /** The two landmarks that lie most nearly behind the goals. More than two do not pay. */
  readonly first: Beacon | undefined;
  readonly second: Beacon;
  /** The bound at the start, below which no bucket is needed. */
  readonly least: number;
}

/** A landmark's table, and a level that no goal reaches. */
interface Beacon extends LandmarkTable {
  readonly goalLevel: number;
}

/** `start` must be open, since the landmarks know nothing of closed tiles. */
export function createGuide(
  pathfinder: Pathfinder,
  start: number,
  goals: readonly number[],
): Guide {
  const { width, cheapest, options, landmarks } = pathfinder;
  const mean = (coordinate: typeof rowOf): number =>
    (goals.reduce((sum, goal) => sum + coordinate(goal, width), 0) / goals.length) | 0;
  const most = (measure: (goal: number) => number): number =>
    goals.reduce((greatest, goal) => Math.max(greatest, measure(goal)), 0);

  const beacons = (landmarks?.tables ?? []).map(({ levels, unit }) => {
    return { levels, unit, goalLevel: most((goal) => levels[goal]) + 1 };
  });
  const [first, second = first] = beacons.sort((a, b) => viaBeacon(b, start) - viaBeacon(a, start));
  const perSum = options.directions === 8 ? cheapest * Math.SQRT1_2 : cheapest;
  const perDifference = cheapest - perSum;
  const [centreX, centreY] = [mean(columnOf), mean(rowOf)];
  const guide = { centreX, centreY, perSum, perDifference, radius: 0, first, second, least: 0 };
  guide.radius = most((goal) => toCentre(guide, columnOf(goal, width), rowOf(goal, width)));
  guide.least = estimate(guide, columnOf(start, width), rowOf(start, width), start);
  return guide;
}

/** A cost that no route from this tile to a goal can beat. */
export function estimate(guide: Guide, x: number, y: number, tile: number): number {
  const bound = larger(toCentre(guide, x, y) - guide.radius, 0);
  if (guide.first === undefined) return bound;
  return larger(larger(viaBeacon(guide.first, tile), viaBeacon(guide.second, tile)), bound);
}

function toCentre(guide: Guide, x: number, y: number): number {
  const dx = Math.abs(x - guide.centreX);
  const dy = Math.abs(y - guide.centreY);
  return (dx + dy) * guide.perSum + Math.abs(dx - dy) * guide.perDifference;
}

/** By the triangle inequality: a route by way of the goal is one way to the landmark. */
const viaBeacon = ({ levels, unit, goalLevel }: Beacon, tile: number): number =>
  (levels[tile] - goalLevel) * unit;

// biome-ignore lint/complexity/useMathMinMax: `Math.max` is slower, as it looks out for NaN and -0
const larger = (a: number, b: number): number => (a > b ? a : b);
