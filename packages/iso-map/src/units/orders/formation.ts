import { lengthOf } from '../geometry';
import type { Position } from '../model';

export type Formation = 'block' | 'line' | 'column';

/** A line has another rank for each so many units, and a column another file. */
const LONGEST_ROW = 24;
/** Each member is tried against so many after it, which is all of them in a small group. */
const SWAP_WINDOW = 200;
const MAX_SWAP_PASSES = 12;

/**
 * Each member's place in a formation, measured from its middle, which is to stand at `goal` and
 * face the way that it came. The straight ways of the members to their places do not cross.
 */
export function layOut(
  members: readonly Position[],
  goal: Position,
  formation: Formation,
  spacing: number,
): Position[] {
  const { length } = members;
  const center = {
    x: members.reduce((sum, { x }) => sum + x, 0) / length,
    y: members.reduce((sum, { y }) => sum + y, 0) / length,
  };
  const distance = lengthOf(goal.x - center.x, goal.y - center.y);
  const forwardX = distance ? (goal.x - center.x) / distance : 1;
  const forwardY = distance ? (goal.y - center.y) / distance : 0;
  const ahead = (i: number): number => members[i].x * forwardX + members[i].y * forwardY;
  const across = (i: number): number => members[i].y * forwardX - members[i].x * forwardY;

  // The foremost fill the front rank, each rank from one side to the other.
  const files = countFiles(formation, length);
  const ranks = Math.ceil(length / files);
  const byDepth = [...members.keys()].sort((a, b) => ahead(b) - ahead(a) || a - b);
  const offsets: Position[] = members.map(() => center);
  for (let rank = 0; rank < ranks; rank++) {
    const row = byDepth
      .slice(rank * files, (rank + 1) * files)
      .sort((a, b) => across(a) - across(b) || a - b);
    for (const [file, member] of row.entries()) {
      const front = ((ranks - 1) / 2 - rank) * spacing;
      const side = (file - (row.length - 1) / 2) * spacing;
      offsets[member] = {
        x: front * forwardX - side * forwardY,
        y: front * forwardY + side * forwardX,
      };
    }
  }
  uncross(members, goal, offsets, byDepth);
  return offsets;
}

function countFiles(formation: Formation, count: number): number {
  const rows = Math.ceil(count / LONGEST_ROW);
  if (formation === 'line') return Math.ceil(count / rows);
  return formation === 'column' ? rows : Math.ceil(Math.sqrt(count));
}

/** 2-opt: two ways that cross are together longer than the two with their ends swapped. */
function uncross(
  members: readonly Position[],
  goal: Position,
  offsets: Position[],
  byDepth: readonly number[],
): void {
  const way = (member: number, { x, y }: Position): number =>
    lengthOf(goal.x + x - members[member].x, goal.y + y - members[member].y);
  for (let pass = 0, hasSwapped = true; hasSwapped && pass < MAX_SWAP_PASSES; pass++) {
    hasSwapped = false;
    for (const [i, a] of byDepth.entries()) {
      for (let j = i + 1; j < Math.min(i + SWAP_WINDOW, byDepth.length); j++) {
        const b = byDepth[j];
        if (!crosses(members[a], members[b], goal, offsets[a], offsets[b])) continue;
        if (way(a, offsets[b]) + way(b, offsets[a]) >= way(a, offsets[a]) + way(b, offsets[b]))
          continue;
        [offsets[a], offsets[b]] = [offsets[b], offsets[a]];
        hasSwapped = true;
      }
    }
  }
}

/** Whether the ends of each of two ways lie on both sides of the other. */
function crosses(
  a: Position,
  b: Position,
  goal: Position,
  offsetA: Position,
  offsetB: Position,
): boolean {
  const endA = { x: goal.x + offsetA.x, y: goal.y + offsetA.y };
  const endB = { x: goal.x + offsetB.x, y: goal.y + offsetB.y };
  return turn(a, endA, b) * turn(a, endA, endB) < 0 && turn(b, endB, a) * turn(b, endB, endA) < 0;
}

function turn(from: Position, to: Position, point: Position): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}
