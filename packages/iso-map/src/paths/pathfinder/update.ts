import type { IsoMap } from '../../map/model';
import type { Ground, Pathfinder } from '../model';
import { groundOf } from './create';
import { survey } from './survey';

/**
 * The same kind of pathfinder for an edited map; the old one still answers for the old map. It
 * stays prepared unless some tile is now cheaper or more open than when it was prepared.
 */
export function updatePathfinder(pathfinder: Pathfinder, map: IsoMap): Pathfinder {
  const { options, landmarks } = pathfinder;
  const ground = groundOf(map, options.costs);
  if (!haveSameRules(pathfinder, ground)) return survey(ground, options);
  if (pathfinder.terrain === map.terrain && pathfinder.blocked === map.blocked) return pathfinder;

  const { width, height } = ground;
  const staleRows = new Uint8Array(height);
  let cheapened = false;
  const noteChange = (tile: number): void => {
    // A tile matters to each place from which the unit covers it, and to their neighbours.
    const y = Math.floor(tile / width);
    for (let row = Math.max(y - options.unitSize, 0); row <= y + 1; row++) staleRows[row] = 1;
    if (landmarks && costAt(ground, tile) < costAt(landmarks.ground, tile)) cheapened = true;
  };
  forEachDifference(pathfinder.terrain, map.terrain, noteChange);
  forEachDifference(pathfinder.blocked, map.blocked, noteChange);
  const updated = survey(ground, options, { old: pathfinder, staleRows });
  return landmarks && !cheapened ? { ...updated, landmarks } : updated;
}

function haveSameRules(a: Ground, b: Ground): boolean {
  return (
    a.width === b.width &&
    a.height === b.height &&
    a.costs.length === b.costs.length &&
    a.costs.every((cost, terrain) => cost === b.costs[terrain])
  );
}

function costAt({ terrain, blocked, costs }: Ground, tile: number): number {
  return blocked[tile] ? Infinity : costs[terrain[tile]];
}

function forEachDifference(a: Uint8Array, b: Uint8Array, visit: (index: number) => void): void {
  if (a === b) return;
  const [wordsA, wordsB] = [a, b].map((grid) => new DataView(grid.buffer, grid.byteOffset));
  for (let start = 0; start < a.length; start += 4) {
    const end = Math.min(start + 4, a.length);
    if (end - start === 4 && wordsA.getInt32(start, true) === wordsB.getInt32(start, true))
      continue;
    for (let i = start; i < end; i++) if (a[i] !== b[i]) visit(i);
  }
}
