import type { Point } from '../../shapes/model';
import {
  type Contour,
  distance,
  distanceToLine,
  endOf,
  isCurve,
  pointOnCurve,
  type Segment,
} from './geometry';

/** A straight line, or curves that follow on, to be cut into pieces as one. */
export interface Run {
  readonly segments: Segment[];
  /** For each segment, the root of how far it bulges: pieces of equal bend stray equally far. */
  readonly bends: number[];
  bend: number;
  length: number;
}

/** At whole coordinates, shorter pieces would make a staircase. */
const SHORTEST_PIECE = 3;
/** The cosine of the widest angle between two curves that is not yet a corner. */
const SMOOTH = Math.cos(Math.PI / 6);

/** A contour as runs: one for each segment, or, with `joinSmooth`, from corner to corner. */
export function toRuns(contour: Contour, joinSmooth: boolean): Run[] {
  const runs: Run[] = [];
  for (const [index, segment] of contour.entries()) {
    if (!(joinSmooth && index > 0 && isSmooth(contour[index - 1], segment))) {
      runs.push({ segments: [], bends: [], bend: 0, length: 0 });
    }
    const run = runs[runs.length - 1];
    const bend = isCurve(segment) ? Math.sqrt(bulge(segment)) : 0;
    run.segments.push(segment);
    run.bends.push(bend);
    run.bend += bend;
    run.length += isCurve(segment) ? roughLength(segment) : 0;
  }
  return runs;
}

/** How many pieces keep a run within about `tolerance` of its curves. */
export function pieceCount({ bend, length }: Run, tolerance: number): number {
  return Math.max(
    1,
    Math.min(Math.ceil(bend / Math.sqrt(tolerance)), Math.floor(length / SHORTEST_PIECE)),
  );
}

/** A polyline through the ends of the runs. */
export function flatten(runs: readonly Run[], tolerance: number): Point[] {
  const points = [runs[0].segments[0][0]];
  for (const run of runs) {
    const { segments, bends } = run;
    const pieces = pieceCount(run, tolerance);
    let index = 0;
    let passed = 0;
    for (let piece = 1; piece < pieces; piece++) {
      const target = (run.bend * piece) / pieces;
      while (passed + bends[index] < target) passed += bends[index++];
      points.push(pointOnCurve(segments[index], (target - passed) / bends[index]));
    }
    points.push(endOf(segments[segments.length - 1]));
  }
  return points;
}

/** A cubic strays from its chord by at most three quarters as far as its control points. */
function bulge([from, first, second, to]: Segment): number {
  return 0.75 * Math.max(distanceToLine(first, from, to), distanceToLine(second, from, to));
}

function roughLength([from, first, second, to]: Segment): number {
  const viaControls = distance(from, first) + distance(first, second) + distance(second, to);
  return (viaControls + distance(from, to)) / 2;
}

function isSmooth(before: Segment, after: Segment): boolean {
  if (!(isCurve(before) && isCurve(after))) return false;
  const [joint] = after;
  const from = pointOnCurve(before, 0.99);
  const to = pointOnCurve(after, 0.01);
  const dot = (joint.x - from.x) * (to.x - joint.x) + (joint.y - from.y) * (to.y - joint.y);
  return dot >= SMOOTH * distance(from, joint) * distance(joint, to);
}
