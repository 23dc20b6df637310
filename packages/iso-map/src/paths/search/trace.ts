import type { Tile } from '../../map/model';
import { bit, opposite, STEP_X, STEP_Y, stepLength, stepOffset } from '../directions';
import type { Path } from '../model';
import { ARRIVAL, costOf, type Sheet, stepsFrom, TOLERANCE } from './sheet';

/**
 * Walks back from the end of a finished search. Where cheapest routes part, it keeps nearest to
 * the straight line, so the route depends on the map alone and not on how the search went.
 */
export function trace(sheet: Sheet, from: Tile, end: Tile): Path {
  const { width, terrain, costs, links } = sheet.pathfinder;
  const start = from.y * width + from.x;
  const spanX = end.x - from.x;
  const spanY = end.y - from.y;
  let { x, y } = end;
  const tiles = [{ x, y }];
  let cost = 0;
  for (let tile = y * width + x; tile !== start; ) {
    const entering = costs[terrain[tile]];
    const costHere = costOf(sheet, tile) + TOLERANCE * 2;
    let chosen = sheet.marks[tile] & ARRIVAL;
    let leastDrift = Infinity;
    for (let direction = 0; direction < 8; direction++) {
      const before = tile - stepOffset(direction, width);
      if (before !== start && !(links[tile] & bit(opposite(direction)))) continue;
      if (costOf(sheet, before) + stepLength(direction) * entering > costHere) continue;
      const drift = Math.abs(
        (x - STEP_X[direction] - from.x) * spanY - (y - STEP_Y[direction] - from.y) * spanX,
      );
      if (drift < leastDrift && stepsFrom(sheet, before) & bit(direction)) {
        leastDrift = drift;
        chosen = direction;
      }
    }
    cost += stepLength(chosen) * entering;
    x -= STEP_X[chosen];
    y -= STEP_Y[chosen];
    tile = y * width + x;
    tiles.push({ x, y });
  }
  return { tiles: tiles.reverse(), cost };
}
