import type { Box, LandmarkTable, Pathfinder } from '../model';

/** What is needed to bound the cost from any tile to the nearest goal. */
export interface Guide extends Box {
  /** Costs of a tile of `dx + dy` and of `|dx - dy|`, halved, whose sum is the octile distance. */
  readonly perSum: number;
  readonly perDifference: number;
  readonly beacons: readonly Beacon[];
}

/** A landmark's table, and a level that no goal reaches. */
interface Beacon extends LandmarkTable {
  readonly goalLevel: number;
}

const BEACONS = 4;

export function boxAround(width: number, tiles: readonly number[]): Box {
  let left = width;
  let top = 0xffff;
  let right = 0;
  let bottom = 0;
  for (const tile of tiles) {
    const x = tile % width;
    const y = ((tile - x) / width) | 0;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

export function createGuide(
  pathfinder: Pathfinder,
  start: number,
  goals: readonly number[],
): Guide {
  const { width, cheapest, options, landmarks } = pathfinder;
  const { left, top, right, bottom } = boxAround(width, goals);
  const diagonal = options.directions === 8 ? Math.SQRT2 : 2;
  const bound = ({ levels, unit, goalLevel }: Beacon): number => (levels[start] - goalLevel) * unit;
  const beacons = (landmarks?.tables ?? [])
    .map(({ levels, unit }) => {
      const goalLevel = goals.reduce((most, goal) => Math.max(most, levels[goal]), 0) + 1;
      return { levels, unit, goalLevel };
    })
    .sort((a, b) => bound(b) - bound(a))
    .slice(0, BEACONS);
  const perSum = (cheapest * diagonal) / 4;
  return { left, top, right, bottom, perSum, perDifference: cheapest / 2 - perSum, beacons };
}

/** A cost that no route from this tile to a goal can beat. */
export function estimate(guide: Guide, x: number, y: number, tile: number): number {
  const { left, top, right, bottom, beacons } = guide;
  // Twice the distances to the goals' box, without a branch.
  const dx = Math.abs(x - left) + Math.abs(x - right) - (right - left);
  const dy = Math.abs(y - top) + Math.abs(y - bottom) - (bottom - top);
  let bound = (dx + dy) * guide.perSum + Math.abs(dx - dy) * guide.perDifference;
  for (let i = 0; i < beacons.length; i++) {
    const { levels, unit, goalLevel } = beacons[i];
    const viaLandmark = (levels[tile] - goalLevel) * unit;
    if (viaLandmark > bound) bound = viaLandmark;
  }
  return bound;
}
