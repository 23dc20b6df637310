import type { LandmarkTable, Pathfinder } from '../model';
import { columnOf, rowOf } from '../places';
import { surchargeAround } from './surcharge';

/** What is needed to bound the cost from any tile to the nearest goal. */
export interface Guide {
  /** The middle of the goals. */
  centreX: number;
  centreY: number;
  /** What the ground round a lone goal adds, for each of so many steps. */
  rings: number;
  perRing: number;
  /** On bare, cheapest ground a route costs so much of `dx + dy` and so much of `|dx - dy|`. */
  perSum: number;
  perDifference: number;
  /** No goal's bare cost to the centre is more than this. */
  radius: number;
  /** The two landmarks that lie most nearly behind the goals. More than two do not pay. */
  beacons: { readonly first: Beacon; readonly second: Beacon } | undefined;
  /** No route from the starts costs less. */
  least: number;
}

/** A landmark's table, and a level that no goal reaches. */
interface Beacon extends LandmarkTable {
  readonly goalLevel: number;
}

/** The starts must be open, since the landmarks know nothing of closed tiles. */
export function createGuide(
  pathfinder: Pathfinder,
  starts: readonly number[],
  goals: readonly number[],
): Guide {
  const { width, cheapest, options, landmarks } = pathfinder;
  const mean = (coordinate: typeof rowOf): number =>
    (goals.reduce((sum, goal) => sum + coordinate(goal, width), 0) / goals.length) | 0;
  const most = (measure: (goal: number) => number): number =>
    goals.reduce((greatest, goal) => Math.max(greatest, measure(goal)), 0);
  const perSum = options.directions === 8 ? cheapest * Math.SQRT1_2 : cheapest;
  const [start] = starts;
  const [rings, perRing] = goals.length > 1 ? [0, 0] : surchargeAround(pathfinder, goals[0], start);
  // `| 0` and `-0` fix each field as integer or float, so the search need not be compiled again.
  const guide: Guide = {
    centreX: mean(columnOf),
    centreY: mean(rowOf),
    rings: rings | 0,
    perRing: -0,
    perSum,
    perDifference: cheapest - perSum,
    radius: -0,
    beacons: undefined,
    least: -0,
  };
  const boundAt = (tile: number): number =>
    estimate(guide, columnOf(tile, width), rowOf(tile, width), tile);
  guide.perRing = perRing;
  guide.radius = most(boundAt);

  // Landmarks are no help among scattered goals, nor where the ground is bare.
  if (landmarks && boundAt(start) > 0) {
    const [first, second = first] = landmarks.tables
      .map(({ levels, unit }) => ({ levels, unit, goalLevel: most((goal) => levels[goal]) + 1 }))
      .sort((a, b) => viaBeacon(b, start) - viaBeacon(a, start));
    if (viaBeacon(first, start) > boundAt(start)) guide.beacons = { first, second };
  }
  guide.least = Math.min(...starts.map(boundAt));
  return guide;
}

/** A cost that no route from this tile to a goal can beat. */
export function estimate(guide: Guide, x: number, y: number, tile: number): number {
  const { centreX, centreY, perSum, perDifference, radius, rings, perRing, beacons } = guide;
  const dx = Math.abs(x - centreX);
  const dy = Math.abs(y - centreY);
  const sum = dx + dy;
  const difference = Math.abs(dx - dy);
  const surcharge = Math.min((sum + difference) >> 1, rings) * perRing;
  const bare = larger(sum * perSum + difference * perDifference + surcharge - radius, 0);
  if (beacons === undefined) return bare;
  return larger(larger(viaBeacon(beacons.first, tile), viaBeacon(beacons.second, tile)), bare);
}

/** By the triangle inequality: a route by way of the goal is one way to the landmark. */
const viaBeacon = ({ levels, unit, goalLevel }: Beacon, tile: number): number =>
  (levels[tile] - goalLevel) * unit;

// biome-ignore lint/complexity/useMathMinMax: `Math.max` is slower, as it looks out for NaN and -0
const larger = (a: number, b: number): number => (a > b ? a : b);
