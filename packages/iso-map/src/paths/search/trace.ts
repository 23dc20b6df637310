import type { Tile } from '../../map/model';
import { bit, opposite, stepLength, stepOffset, stepsOf, stepX, stepY } from '../directions';
import type { Path } from '../model';
import { Cost, costOf, Mark, type Sheet, stepsFrom } from './sheet';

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
    const costHere = costOf(sheet, tile) + Cost.Tolerance * 2;
    let chosen = sheet.marks[tile] & Mark.Arrival;
    let leastDrift = Infinity;
    for (let direction = 0; direction < 8; direction++) {
      const before = tile - stepOffset(direction, width);
      if (before !== start && !(stepsOf(links[tile]) & bit(opposite(direction)))) continue;
      if (costOf(sheet, before) + stepLength(direction) * entering > costHere) continue;
      const drift = Math.abs(
        (x - stepX(direction) - from.x) * spanY - (y - stepY(direction) - from.y) * spanX,
      );
      if (drift < leastDrift && stepsFrom(sheet, before) & bit(direction)) {
        leastDrift = drift;
        chosen = direction;
      }
    }
    cost += stepLength(chosen) * entering;
    x -= stepX(chosen);
    y -= stepY(chosen);
    tile = y * width + x;
    tiles.push({ x, y });
  }
  return { tiles: tiles.reverse(), cost };
}
