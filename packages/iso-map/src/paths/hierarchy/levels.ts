import FlatQueue from 'flatqueue';
import { squaredDistance } from '../../map/shapes';
import { tileAtIndex } from '../../map/tiles';
import type { NavGrid } from '../model';
import { pointOnEdge } from '../pathfinder/landmark-tables';
import { clusterOfPortal, type Hierarchy, type PortalGraph, TOP_LEVEL } from './model';

type Levels = Hierarchy['levels'];

/** Levels that are being changed. A portal's list is copied first if it is still the old one. */
interface LevelDraft {
  readonly levels: number[][];
  readonly old: Levels;
}

/** Fresh levels climb a little less than they may, so the effect of a shortcut dies out nearby. */
const FRESH_SLOPE = 0.995;

const unreached = (count: number): number[] => Array.from({ length: count }, () => TOP_LEVEL);

/** Each portal's weight from landmarks round the map's edge. */
export function measureLevels(grid: NavGrid, graph: PortalGraph, count: number): Levels {
  const levels = graph.portalTiles.map(() => unreached(count));
  const portals = graph.borders.flat();
  for (let landmark = 0; landmark < count; landmark++) {
    const point = pointOnEdge(grid, landmark / count);
    const distances = graph.portalTiles.map((tile) =>
      squaredDistance(tileAtIndex(grid, tile), point),
    );
    // Each part of the graph that no edge joins to the rest has a landmark of its own: its nearest.
    for (const portal of portals.sort((a, b) => distances[a] - distances[b])) {
      if (levels[portal][landmark] < TOP_LEVEL) continue;
      levels[portal][landmark] = 0;
      lowerLevels(graph, { levels, old: [] }, landmark, [portal], FRESH_SLOPE);
    }
  }
  return levels;
}

/**
 * Lowers the levels that the edges of the `touched` portals make too high. None is ever raised: a
 * bound that is too low only slows the search.
 */
export function reviseLevels(
  graph: PortalGraph,
  { levels: old, landmarkCount }: Hierarchy,
  added: readonly number[],
  touched: readonly number[],
): Levels {
  const levels = old.slice() as number[][];
  for (const portal of added) levels[portal] = unreached(landmarkCount);
  for (let landmark = 0; landmark < landmarkCount; landmark++) {
    lowerLevels(graph, { levels, old }, landmark, touched, 1);
  }
  return levels;
}

/** Dijkstra's search from some portals, until no edge climbs more than `slope` times its weight. */
function lowerLevels(
  graph: PortalGraph,
  { levels, old }: LevelDraft,
  landmark: number,
  sources: readonly number[],
  slope: number,
): void {
  const queue = new FlatQueue();
  for (const source of sources) queue.push(source, levels[source][landmark]);
  while (queue.length) {
    const level = queue.peekValue() ?? 0;
    const portal = queue.pop() ?? 0;
    if (level > levels[portal][landmark]) continue;
    for (let side = 0; side < 2; side++) {
      const { portals, weights } = clusterOfPortal(graph, portal, side);
      const index = portals.indexOf(portal);
      for (let i = 0; i < portals.length; i++) {
        const other = portals[i];
        // The lighter direction, so that each landmark serves routes both to it and from it.
        const weight = Math.min(
          weights[index * portals.length + i],
          weights[i * portals.length + index],
        );
        const lowered = level + Math.floor(weight * slope);
        if (lowered >= levels[other][landmark]) continue;
        if (levels[other] === old[other]) levels[other] = old[other].slice();
        levels[other][landmark] = lowered | 0;
        queue.push(other, lowered | 0);
      }
    }
  }
}
