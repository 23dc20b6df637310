import {
  addLine,
  addPoint,
  drawBetween,
  findLine,
  movePoint,
  type Point,
  removeLine,
  removePoint,
  type Shape,
} from '@x/lba-shapes';
import { findTwins, isAt, type Mirror, REFLECTIONS } from './mirror';

export const TOOL_HINTS = {
  Move: 'Drag a point, or pick a line.',
  Draw: 'Each click draws a line from the selected point. Click that point to lift the pen.',
  Erase: 'Click a line, or a point to remove it with its lines.',
} as const;

/** How the drawing board behaves. */
export interface Settings {
  readonly tool: keyof typeof TOOL_HINTS;
  /** Units between grid lines. */
  readonly grid: number;
  readonly isSnapping: boolean;
  readonly mirror: Mirror;
}

export const FIRST_SETTINGS: Settings = {
  tool: 'Move',
  grid: 25,
  isSnapping: true,
  mirror: 'none',
};

/** At most one of the two is set. While drawing, the point is where the pen is down. */
export interface Selection {
  readonly point?: number;
  readonly line?: number;
}

/** A change to the open shape, with what is selected after it. If it throws, nothing changes. */
export type Edit = (shape: Shape) => { readonly shape: Shape; readonly selection?: Selection };

export function removing({ point, line }: Selection): Edit {
  return (shape) => {
    if (point !== undefined) return { shape: removePoint(shape, point), selection: {} };
    return { shape: line === undefined ? shape : removeLine(shape, line), selection: {} };
  };
}

/** Moves a point, and its twins to match. */
export function moving(point: number, to: Point, mirror: Mirror): Edit {
  return (old) => {
    if (isAt(old.points[point], to)) return { shape: old };
    let shape = movePoint(old, point, to);
    for (const [twin, reflect] of findTwins(old, point, mirror)) {
      shape = movePoint(shape, twin, reflect(to));
    }
    return { shape };
  };
}

/** Joins two points by their numbers, since several may lie in one place. */
export function joining(from: number, to: number, mirror: Mirror): Edit {
  return (old) => {
    const isNew = from !== to && findLine(old, from, to) === null;
    let shape = isNew ? addLine(old, from, to) : old;
    const ends = [old.points[from], old.points[to]];
    for (const reflect of REFLECTIONS[mirror]) {
      const [a, b] = ends.map(reflect);
      const isOwnImage = [a, b].every((image) => ends.some((end) => isAt(end, image)));
      if (!isOwnImage) shape = drawBetween(shape, a, b);
    }
    return { shape, selection: { point: to } };
  };
}

/** Takes the pen to a position from the point where it is down, or lifts it if that is the same. */
export function drawing(pen: number | undefined, to: Point, mirror: Mirror): Edit {
  return (old) => {
    if (pen !== undefined && isAt(old.points[pen], to)) return { shape: old, selection: {} };
    const shape = old.points.some((point) => isAt(point, to)) ? old : addPoint(old, to);
    const end = shape.points.findIndex((point) => isAt(point, to));
    return joining(pen ?? end, end, mirror)(shape);
  };
}
