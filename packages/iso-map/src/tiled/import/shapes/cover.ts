import type { Tile, TileRect } from '../../../map/model';
import { type Budget, spend } from '../../document/budget';
import { boundsOf, cellUnder, type Pair } from './grid';

/** What shapes are laid on. It passes over whatever lies outside its area. */
export interface Obstacles {
  readonly area: TileRect;
  /** Blocks `count` tiles of a row. */
  readonly block: (first: Tile, count: number) => void;
  /** Closes the step from a tile to an edge neighbour. */
  readonly close: (from: Tile, step: Tile) => void;
}

/** A `one-way` line is crossed only from its right hand to its left. */
export type Stroke = 'filled' | 'line' | 'one-way';

/** A line is followed in steps of this part of a tile. */
const LINE_STEP = 0.25;
/** Within this part of a tile from an edge, a line lies along it. A thin shape may be twice as far. */
const NEAR_EDGE = 0.125;
/** A thin shape that is shorter than this is a post, and no fence. */
const FENCE_LENGTH = 0.75;
/** A shape that ends on a line between tiles is this far short of the tile beyond. */
const INSET = 1e-3;

type Axis = 0 | 1;
const AXES = [0, 1] as const;

/**
 * A shape blocks the tiles whose centers it covers, and closes the steps that it lies across. A line
 * closes steps where it follows an edge, and elsewhere blocks the tiles that it passes over.
 */
export function layShape(
  to: Obstacles,
  outline: readonly Pair[],
  stroke: Stroke,
  budget: Budget,
): void {
  if (stroke === 'filled') fillShape(to, outline, budget);
  else traceLine(to, outline, stroke, budget);
}

function fillShape(to: Obstacles, outline: readonly Pair[], budget: Budget): void {
  const spans = AXES.map((axis) => scan(to.area, outline, axis, budget));
  const [least, most] = boundsOf(outline);
  const ring = [...outline, outline[0]];
  const isFence = (): boolean =>
    AXES.some((axis) => most[axis] - least[axis] >= FENCE_LENGTH) &&
    outline.every((point, i) => edgeUnder(point, ring[i + 1], 2 * NEAR_EDGE) !== undefined);
  if (!spans[0].some(({ count }) => count > 0) && !isFence()) {
    // It is too small or too thin to cover a center, and still stands in the way.
    const inset = (value: number, axis: Axis): number =>
      Math.max(Math.min(value, most[axis] - INSET), least[axis]);
    for (const [i, point] of outline.entries()) {
      const [from, end] = [point, ring[i + 1]].map(([x, y]): Pair => [inset(x, 0), inset(y, 1)]);
      blockAlong(to, from, end, budget);
    }
    return;
  }
  for (const axis of AXES) {
    for (const { first, count } of spans[axis]) {
      if (count === 0) closeBoth(to, first, tileOn(axis, -1, 0));
      else if (axis === 0) to.block(first, count);
    }
  }
}

/** Where each line of centers along an axis is inside the polygon, by the even-odd rule. */
function scan(
  area: TileRect,
  outline: readonly Pair[],
  axis: Axis,
  budget: Budget,
): { first: Tile; count: number }[] {
  const other = (1 - axis) as Axis;
  const [least, most] = boundsOf(outline);
  const [top, bottom] = [least, most].map((bound) => firstCenter(area, other, bound[other]));
  const length = firstCenter(area, 0, most[0]) - firstCenter(area, 0, least[0]);
  spend(budget, 'cells', (bottom - top) * (outline.length + (axis ? 0 : length)) || 0);
  const spans = [];
  for (let line = top; line < bottom; line++) {
    const middle = line + 0.5;
    const crossings: number[] = [];
    for (const [i, from] of outline.entries()) {
      const end = outline[(i + 1) % outline.length];
      if (from[other] <= middle === end[other] <= middle) continue;
      const share = (middle - from[other]) / (end[other] - from[other]);
      crossings.push(from[axis] + share * (end[axis] - from[axis]));
    }
    const centers = crossings.sort((a, b) => a - b).map((at) => firstCenter(area, axis, at));
    for (let i = 0; i < centers.length; i += 2) {
      spans.push({ first: tileOn(axis, centers[i], line), count: centers[i + 1] - centers[i] });
    }
  }
  return spans;
}

function traceLine(to: Obstacles, points: readonly Pair[], stroke: Stroke, budget: Budget): void {
  for (const [i, from] of points.slice(0, Math.max(points.length - 1, 1)).entries()) {
    const end = points[i + 1] ?? from;
    const axis = edgeUnder(from, end, NEAR_EDGE);
    if (axis === undefined) {
      blockAlong(to, from, end, budget);
      continue;
    }
    const other = (1 - axis) as Axis;
    const [start, stop] = [from, end].map((point) => firstCenter(to.area, other, point[other]));
    const edge = Math.round(from[axis]);
    // Going towards +y, a line has +x on its left. Going towards +x, it has +y on its right.
    const right = start < stop === (axis === 1) ? 1 : -1;
    spend(budget, 'cells', Math.abs(stop - start));
    for (let along = Math.min(start, stop); along < Math.max(start, stop); along++) {
      const onLeft = tileOn(axis, right > 0 ? edge - 1 : edge, along);
      if (stroke === 'one-way') to.close(onLeft, tileOn(axis, right, 0));
      else closeBoth(to, onLeft, tileOn(axis, right, 0));
    }
  }
}

/** If both ends are near one line between tiles, the axis on which steps cross that line. */
function edgeUnder(from: Pair, end: Pair, reach: number): Axis | undefined {
  return AXES.find((axis) => {
    const edge = Math.round(from[axis]);
    return Math.max(Math.abs(from[axis] - edge), Math.abs(end[axis] - edge)) <= reach + INSET;
  });
}

function blockAlong(to: Obstacles, [x, y]: Pair, [endX, endY]: Pair, budget: Budget): void {
  const steps = Math.ceil(Math.hypot(endX - x, endY - y) / LINE_STEP) || 1;
  spend(budget, 'cells', steps);
  for (let step = 0.5; step < steps; step++) {
    to.block(cellUnder([x + ((endX - x) * step) / steps, y + ((endY - y) * step) / steps]), 1);
  }
}

function closeBoth(to: Obstacles, from: Tile, step: Tile): void {
  to.close(from, step);
  to.close({ x: from.x + step.x, y: from.y + step.y }, { x: -step.x, y: -step.y });
}

/** The first column or row of the area whose centers are at or past a place. */
function firstCenter(area: TileRect, axis: Axis, place: number): number {
  const [start, size] = axis ? [area.y, area.height] : [area.x, area.width];
  return Math.min(Math.max(Math.ceil(place - 0.5), start), start + size);
}

function tileOn(axis: Axis, along: number, across: number): Tile {
  return axis ? { x: across, y: along } : { x: along, y: across };
}
