import { type IsoMap, moveCostAt, type Tile } from '@x/iso-map';

/** Someone on the way from one tile to the next. */
export interface Walker {
  from: Tile;
  to: Tile;
  /** From 0 to 1. */
  progress: number;
  /** The tiles after `to`. */
  steps: Iterator<Tile>;
}

export function createWalker(tile: Tile, steps: Iterable<Tile> = []): Walker {
  return { from: tile, to: tile, progress: 1, steps: steps[Symbol.iterator]() };
}

export function positionOf({ from, to, progress }: Walker): Tile {
  return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
}

/** Walks as far as `effort` pays for, noting each tile reached. Returns whether there is more to go. */
export function walk(walker: Walker, map: IsoMap, effort: number, reached: Tile[]): boolean {
  for (let left = effort; ; ) {
    if (walker.progress === 1) {
      const next = walker.steps.next();
      if (next.done) return false;
      Object.assign(walker, { from: walker.to, to: next.value, progress: 0 });
    }
    const { from, to, progress } = walker;
    const isDiagonal = from.x !== to.x && from.y !== to.y;
    const cost = (moveCostAt(map, to) ?? 1) * (isDiagonal ? Math.SQRT2 : 1);
    walker.progress = Math.min(progress + left / cost, 1);
    if (walker.progress < 1) return true;
    left = Math.max(left - (1 - progress) * cost, 0);
    reached.push(to);
  }
}
