import type { NavGrid } from '../model';
import { columnOf, rowOf } from '../places';
import { type ActiveLandmarks, activateLandmarks, landmarkBound } from './landmarks';
import { measureDearRings } from './rings';

/** What A* needs for a lower bound on the cost from any tile to the nearest goal. */
export interface Heuristic {
  /** The middle of the goals. */
  centerX: number;
  centerY: number;
  /**
   * The octile distance (in four directions, the Manhattan one) on the cheapest ground, as so much
   * of `dx + dy` and so much of `|dx − dy|`.
   */
  perSum: number;
  perDifference: number;
  /** No goal is further than this from the center, by that measure. */
  radius: number;
  /** What dear ground round a lone goal adds, for each of so many steps. */
  rings: number;
  perRing: number;
  landmarks: ActiveLandmarks | undefined;
  /** No source has a lower estimate. */
  least: number;
}

/** The sources must be open, since the landmarks know nothing of closed tiles. */
export function createHeuristic(
  grid: NavGrid,
  sources: readonly number[],
  goals: readonly number[],
): Heuristic {
  const { width, cheapest, options, landmarks } = grid;
  const [start] = sources;
  const mean = (coordinate: typeof rowOf): number =>
    (goals.reduce((sum, goal) => sum + coordinate(goal, width), 0) / goals.length) | 0;
  const perSum = options.directions === 8 ? cheapest * Math.SQRT1_2 : cheapest;
  // `| 0` and `-0` fix each field as integer or float, so the search need not be compiled again.
  const heuristic: Heuristic = {
    centerX: mean(columnOf),
    centerY: mean(rowOf),
    perSum,
    perDifference: cheapest - perSum,
    radius: -0,
    rings: 0,
    perRing: -0,
    landmarks: undefined,
    least: -0,
  };
  const at = (tile: number): number =>
    estimate(heuristic, columnOf(tile, width), rowOf(tile, width));
  heuristic.radius = goals.reduce((most, goal) => Math.max(most, at(goal)), 0);
  if (goals.length === 1) {
    const [rings, perRing] = measureDearRings(grid, goals[0], at(start) / cheapest);
    heuristic.rings = rings | 0;
    heuristic.perRing = perRing;
  }
  // Landmarks are no help among scattered goals, nor where the ground is bare.
  const octile = at(start);
  if (landmarks && octile > 0) {
    heuristic.landmarks = activateLandmarks(landmarks, goals);
    if (at(start) === octile) heuristic.landmarks = undefined;
  }
  heuristic.least = Math.min(...sources.map(at));
  return heuristic;
}

/** A cost that no route from this tile to a goal can beat. */
export function estimate(heuristic: Heuristic, x: number, y: number): number {
  const { centerX, centerY, perSum, perDifference, radius, rings, perRing, landmarks } = heuristic;
  const dx = Math.abs(x - centerX);
  const dy = Math.abs(y - centerY);
  const sum = dx + dy;
  const difference = Math.abs(dx - dy);
  const ringsToCross = Math.min((sum + difference) >> 1, rings);
  const octile = sum * perSum + difference * perDifference + ringsToCross * perRing - radius;
  const other = landmarks === undefined ? 0 : landmarkBound(landmarks, x, y);
  // biome-ignore lint/complexity/useMathMinMax: `Math.max` is slower, as it looks out for NaN and -0
  return octile > other ? octile : other;
}
