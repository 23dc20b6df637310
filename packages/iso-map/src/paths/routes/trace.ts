import type { Tile } from '../../map/model';
import {
  bit,
  Direction,
  linkedSteps,
  opposite,
  stepLength,
  stepOffset,
  stepX,
  stepY,
} from '../directions';
import type { Path } from '../model';
import { Mark } from '../search/marks';
import { Cost, gScoreOf, stepsFrom } from '../search/state';
import { tilesTo } from './exits';
import type { RouteQuery } from './query';

/**
 * Walks back from the end of a finished search. Where cheapest routes part, it keeps nearest to
 * the straight line, so the route depends on the map alone and not on how the search went.
 */
export function trace({ state, from, exits, sources }: RouteQuery, end: Tile): Path {
  const { width, terrain, costs } = state.grid;
  const spanX = end.x - from.x;
  const spanY = end.y - from.y;
  let { x, y } = end;
  const tiles: Tile[] = [];
  let cost = 0;
  for (let tile = y * width + x; ; tile = y * width + x) {
    let chosen = state.marks[tile] & Mark.Arrival;
    if (chosen === Direction.None) {
      const exit = exits[sources.indexOf(tile)];
      tiles.push(...tilesTo(exit).reverse());
      return { tiles: tiles.reverse(), cost: cost + exit.cost };
    }
    const entering = costs[terrain[tile]];
    const allowed = gScoreOf(state, tile) + Cost.Tolerance * 2;
    let leastDrift = Infinity;
    for (let direction = 0; direction < 8; direction++) {
      if (!(linkedSteps(state.backLinks[tile]) & bit(opposite(direction)))) continue;
      const before = tile - stepOffset(direction, width);
      if (gScoreOf(state, before) + stepLength(direction) * entering > allowed) continue;
      // The cross product measures how far the tile before lies from the straight line.
      const drift = Math.abs(
        (x - stepX(direction) - from.x) * spanY - (y - stepY(direction) - from.y) * spanX,
      );
      if (drift < leastDrift && stepsFrom(state, before) & bit(direction)) {
        leastDrift = drift;
        chosen = direction;
      }
    }
    tiles.push({ x, y });
    cost += stepLength(chosen) * entering;
    x -= stepX(chosen);
    y -= stepY(chosen);
  }
}
