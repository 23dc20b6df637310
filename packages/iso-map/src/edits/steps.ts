import { checkList, refuseArgument } from '@x/core/internal';
import { expectMap } from '../map/arguments';
import type { IsoMap, Step } from '../map/model';
import { EDGE_STEPS, edgeBit, withClosedSteps } from '../map/steps';
import { tileAtIndex, tileIndex } from '../map/tiles';

/**
 * The map with these steps between edge neighbours closed, each in its own direction only. Give both
 * directions for a fence. No diagonal gets round a closed step.
 *
 * @example
 * ```ts
 * import { closeSteps } from '@x/iso-map';
 *
 * const [west, east] = [{ x: 4, y: 4 }, { x: 5, y: 4 }];
 * const turnstile = closeSteps(map, [{ from: east, to: west }]);
 * ```
 */
export function closeSteps(map: IsoMap, steps: Iterable<Step>): IsoMap {
  return setSteps(map, steps, true);
}

/** The map with these steps open again, each in its own direction only. */
export function openSteps(map: IsoMap, steps: Iterable<Step>): IsoMap {
  return setSteps(map, steps, false);
}

/** The map's closed steps, row by row of the tiles that they leave. */
export function listClosedSteps(map: IsoMap): Step[] {
  expectMap(map);
  const { closedSteps = [] } = map;
  const steps: Step[] = [];
  for (let index = 0; index < closedSteps.length; index++) {
    if (!closedSteps[index]) continue;
    for (const { x, y } of EDGE_STEPS) {
      if (!(closedSteps[index] & edgeBit(x, y))) continue;
      const from = tileAtIndex(map, index);
      steps.push({ from, to: { x: from.x + x, y: from.y + y } });
    }
  }
  return steps;
}

/** Copies the grid at the first step that changes, so an edit that changes nothing is free. */
function setSteps(map: IsoMap, steps: Iterable<Step>, isClosed: boolean): IsoMap {
  expectMap(map);
  checkList('steps', steps, 'steps');
  let grid: Uint8Array | undefined;
  for (const step of steps) {
    if (!step?.from) refuseArgument('each of steps', '{ from, to }', step);
    const { from, to } = step;
    const index = tileIndex(map, from, 'from, in each of steps,');
    tileIndex(map, to, 'to, in each of steps,');
    const bit = edgeBit(to.x - from.x, to.y - from.y);
    if (!bit) {
      const found = `(${from.x}, ${from.y}) to (${to.x}, ${to.y})`;
      throw new RangeError(`each of steps must lead to an edge neighbour, but one is ${found}`);
    }
    if (Boolean(((grid ?? map.closedSteps)?.[index] ?? 0) & bit) === isClosed) continue;
    grid ??= map.closedSteps ? new Uint8Array(map.closedSteps) : new Uint8Array(map.terrain.length);
    grid[index] ^= bit;
  }
  return grid ? withClosedSteps(map, grid) : map;
}
